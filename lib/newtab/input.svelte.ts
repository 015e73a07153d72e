import { tick, untrack } from 'svelte';
import { keyAction, neighbour, type KeyAction } from '@/lib/board/keys';
import type { Scene } from '@/lib/board/scene';
import { playablePiles } from '@/lib/board/targets';
import { FOUNDATION, isWon, STOCK, WASTE } from '@/lib/rules/position';
import type { Hand } from '@/lib/table/hand.svelte';
import type { Table } from '@/lib/table/table.svelte';
import { describeRefusal } from '@/lib/text/refusals';
import { placeElement } from '@/lib/view/dom';
import { Pointer } from '@/lib/view/pointer';
import { ignoreStrayClicks } from '@/lib/view/stray-clicks';
import type { BoardView } from './board-view.svelte';

/** What input acts on. */
interface Controls {
  table: Table;
  hand: Hand;
  view: BoardView;
  /** False under a cover or a dialog. */
  takesKeys(): boolean;
  /** False under a cover or during a demonstration. */
  takesMoves(): boolean;
  showKeys(): void;
}

/** The scene to play on, if cards can be moved just now. */
function playableScene(controls: Controls): Scene | undefined {
  const { scene } = controls.view;
  return controls.takesMoves() && !isWon(scene.position) ? scene : undefined;
}

function listenToPointer(controls: Controls, signal: AbortSignal): Pointer {
  const { table, hand, view } = controls;
  view.root.addEventListener('pointerdown', () => table.noteInput(), { signal });
  return new Pointer(
    view.root,
    {
      scene: () => playableScene(controls),
      tap: ({ pile }, isRepeat) => hand.tap(pile, { isRepeat }),
      toFoundation: (pile) => hand.toFoundation(pile),
      hold: (pile) => hand.hold(pile),
      drop: (move) => hand.play(move),
      tapElsewhere: () => hand.hold(),
      refuse: (refusal) => table.announcer.say(describeRefusal(refusal)),
      dwell: (pile) => (view.dwelling = pile?.key),
    },
    signal,
  );
}

function focusPlace({ view }: Controls, key: string): void {
  placeElement(view.root, key)?.querySelector<HTMLElement>('.handle')?.focus();
}

/** When a key removes or disables the button that has the focus, it returns to the table rather than to nowhere. */
async function keepFocus(controls: Controls, { target }: Event): Promise<void> {
  await tick();
  if (!(target instanceof HTMLButtonElement) || (target.isConnected && !target.disabled)) return;
  if ([document.body, target].includes(document.activeElement as HTMLElement))
    focusPlace(controls, controls.view.cursor);
}

function act(controls: Controls, action: KeyAction): void {
  const { hand, view } = controls;
  if ('command' in action) {
    if (action.command === 'cancel') view.dwelling = view.inspecting = undefined;
    return action.command === 'keys' ? controls.showKeys() : hand.run(action.command);
  }
  const scene = playableScene(controls);
  if (!scene) return;
  view.root.toggleAttribute('data-keys', controls.table.settings.letterKeys);
  const places = playablePiles(scene);
  const current = places.find(({ key }) => key === view.cursor)!;
  const isAtTable = view.root.contains(document.activeElement);
  if ('step' in action)
    return focusPlace(controls, ((isAtTable && neighbour(places, current, action.step)) || current).key);
  if (action.pile === FOUNDATION) {
    const inView = isAtTable ? current.pile : undefined;
    const from = hand.held ?? (inView === STOCK ? WASTE : inView);
    return from ? hand.toFoundation(from) : focusPlace(controls, current.key);
  }
  focusPlace(controls, action.pile);
  if (action.toFoundation) hand.toFoundation(action.pile);
  else hand.tap(action.pile, { byKey: true });
}

function listenToKeys(controls: Controls, pointer: Pointer, signal: AbortSignal): void {
  const { table, hand, view } = controls;
  const keyOf = ({ target }: Event): string | undefined =>
    target instanceof HTMLButtonElement ? target.parentElement?.dataset.place : undefined;

  function onKey(event: KeyboardEvent): void {
    if (!controls.takesKeys() || event.isComposing) return;
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    const action = keyAction(event, Object.keys(table.position), table.settings.letterKeys);
    if (!action) return;
    event.preventDefault();
    // A key held down may run through the history or across the table, but not through the stock or the deals.
    const repeats = 'step' in action || ('command' in action && ['undo', 'redo'].includes(action.command));
    if (event.repeat && !repeats) return;
    table.noteInput();
    pointer.cancel();
    act(controls, action);
    void keepFocus(controls, event);
  }

  /** Enter, Space and screen readers all arrive as a click on a pile's button. */
  function onClick(event: MouseEvent): void {
    const key = keyOf(event);
    if (!key || !playableScene(controls)) return;
    table.noteInput();
    hand.tap(key[0], { byKey: true });
  }

  function onFocus(event: FocusEvent): void {
    const key = keyOf(event);
    if (key) view.focused = view.inspecting = key;
  }

  addEventListener('click', (event) => void (event.detail === 0 && keepFocus(controls, event)), { signal });
  addEventListener('keydown', onKey, { signal });
  addEventListener('pointerdown', () => view.root.toggleAttribute('data-keys', false), { signal });
  view.root.addEventListener('click', onClick, { signal });
  view.root.addEventListener('focusin', onFocus, { signal });
  view.root.addEventListener('focusout', () => untrack(() => (view.inspecting = undefined)), { signal });
}

/** Connects pointers and the keyboard to the hand. Must be called where effects can live. */
export function listenForInput(controls: Controls, signal: AbortSignal): void {
  const pointer = listenToPointer(controls, signal);
  listenToKeys(controls, pointer, signal);
  ignoreStrayClicks(() => pointer.cancel(), signal);
  // A drag cannot outlive the position or the layout that it began in.
  $effect.pre(() => {
    void controls.view.scene;
    untrack(() => pointer.cancel());
  });
}
