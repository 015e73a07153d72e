import { untrack } from 'svelte';
import { FOUNDATION } from '@/lib/rules/position';
import { noteInput, playableScene, type Controls } from './controls';
import { listenToKeys } from './keyboard';
import { Pointer } from './pointer';
import { ignoreStrayClicks } from './stray-clicks';

/** Connects pointers and the keyboard to the hand. Must be called where effects can live. */
export function listenForInput(controls: Controls, signal: AbortSignal): void {
  const { hand, view } = controls;
  view.root.addEventListener('pointerdown', () => noteInput(controls), { signal });
  view.root.addEventListener('pointerdown', () => (view.isPressed = true), { signal });
  for (const type of ['pointerup', 'pointercancel', 'blur', 'contextmenu', 'resize'])
    addEventListener(type, () => (view.isPressed = false), { signal });
  const pointer = new Pointer(
    view.root,
    {
      scene: () => playableScene(controls),
      tap: (run, isRepeat) => hand.tap(run, { isRepeat }),
      toFoundation: (pile) => hand.play(pile + FOUNDATION),
      drag(drag) {
        if (!drag || !view.drag) hand.hold(drag);
        view.drag = drag;
      },
      drop: (run, to) => hand.carry(run, to),
      lookThroughWaste: () => controls.open('waste'),
      tapElsewhere: () => hand.hold(),
      refuse: (refusal) => hand.refuse(refusal),
      dwell: (pile) => (view.dwelling = pile?.key),
    },
    signal,
  );
  listenToKeys(controls, () => pointer.cancel(), signal);
  ignoreStrayClicks(() => pointer.cancel(), signal);
  // A drag cannot outlive the position or the layout that it began in.
  $effect.pre(() => {
    void view.scene;
    untrack(() => pointer.cancel());
  });
}
