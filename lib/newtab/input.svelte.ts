import { tick, untrack } from 'svelte';
import { keyAction, neighbour, type KeyAction } from '@/lib/board/keys';
import type { Scene } from '@/lib/board/scene';
import { playablePiles } from '@/lib/board/targets';
import { FOUNDATION, isWon, STOCK, WASTE } from '@/lib/rules/position';
import { placeElement } from '@/lib/view/dom';
import { Pointer } from '@/lib/view/pointer';
import { ignoreStrayClicks } from '@/lib/view/stray-clicks';
import type { Page } from './tab.svelte';

/** The scene to play on. There is none under a cover, during a demonstration or after a win. */
function playableScene(page: Page): Scene | undefined {
  const { scene } = page.stage;
  return page.covered || page.advisor.advice.demo || isWon(scene.position) ? undefined : scene;
}

function listenToPointer(page: Page, signal: AbortSignal): Pointer {
  const { table, hand, stage } = page;
  stage.root.addEventListener('pointerdown', () => table.noteInput(), { signal });
  return new Pointer(
    stage.root,
    {
      scene: () => playableScene(page),
      tap: ({ pile }, isRepeat) => hand.tap(pile, { isRepeat }),
      toFoundation: (pile) => hand.toFoundation(pile),
      hold: (pile) => hand.hold(pile),
      drop: (move) => hand.play(move),
      tapElsewhere: () => hand.hold(),
      refuse: (reason) => table.messages.say(reason),
      dwell: (pile) => (stage.dwelling = pile?.key),
    },
    signal,
  );
}

function focusPlace({ stage }: Page, key: string): void {
  placeElement(stage.root, key)?.querySelector<HTMLElement>('.handle')?.focus();
}

/** When a key removes or disables the button that has the focus, it returns to the table rather than to nowhere. */
async function keepFocus(page: Page, { target }: Event): Promise<void> {
  await tick();
  if (!(target instanceof HTMLButtonElement) || (target.isConnected && !target.disabled)) return;
  if ([document.body, target].includes(document.activeElement as HTMLElement))
    focusPlace(page, page.stage.cursor);
}

function act(page: Page, action: KeyAction): void {
  const { hand, stage } = page;
  if ('command' in action) {
    if (action.command === 'cancel') stage.dwelling = stage.inspecting = undefined;
    return action.command === 'keys' ? page.open('keys') : hand.run(action.command);
  }
  const scene = playableScene(page);
  if (!scene) return;
  stage.root.toggleAttribute('data-keys', page.table.settings.letterKeys);
  const places = playablePiles(scene);
  const current = places.find(({ key }) => key === stage.cursor)!;
  const isAtTable = stage.root.contains(document.activeElement);
  if ('step' in action)
    return focusPlace(page, ((isAtTable && neighbour(places, current, action.step)) || current).key);
  if (action.pile === FOUNDATION) {
    const inView = isAtTable ? current.pile : undefined;
    const from = hand.held ?? (inView === STOCK ? WASTE : inView);
    return from ? hand.toFoundation(from) : focusPlace(page, current.key);
  }
  focusPlace(page, action.pile);
  if (action.toFoundation) hand.toFoundation(action.pile);
  else hand.tap(action.pile, { byKey: true });
}

function listenToKeys(page: Page, pointer: Pointer, signal: AbortSignal): void {
  const { table, hand, stage } = page;
  const keyOf = ({ target }: Event): string | undefined =>
    target instanceof HTMLButtonElement ? target.parentElement?.dataset.place : undefined;

  function onKey(event: KeyboardEvent): void {
    if (page.dialog || page.covered || event.isComposing) return;
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    const action = keyAction(event, Object.keys(table.position), table.settings.letterKeys);
    if (!action) return;
    event.preventDefault();
    // A key held down may run through the history or across the table, but not through the stock or the deals.
    const repeats = 'step' in action || ('command' in action && ['undo', 'redo'].includes(action.command));
    if (event.repeat && !repeats) return;
    table.noteInput();
    pointer.cancel();
    act(page, action);
    void keepFocus(page, event);
  }

  /** Enter, Space and screen readers all arrive as a click on a pile's button. */
  function onClick(event: MouseEvent): void {
    const key = keyOf(event);
    if (!key || !playableScene(page)) return;
    table.noteInput();
    hand.tap(key[0], { byKey: true });
  }

  function onFocus(event: FocusEvent): void {
    const key = keyOf(event);
    if (key) stage.focused = stage.inspecting = key;
  }

  addEventListener('click', (event) => void (event.detail === 0 && keepFocus(page, event)), { signal });
  addEventListener('keydown', onKey, { signal });
  addEventListener('pointerdown', () => stage.root.toggleAttribute('data-keys', false), { signal });
  stage.root.addEventListener('click', onClick, { signal });
  stage.root.addEventListener('focusin', onFocus, { signal });
  stage.root.addEventListener('focusout', () => untrack(() => (stage.inspecting = undefined)), { signal });
}

/** Connects pointers and the keyboard to the hand. Must be called where effects can live. */
export function listenForInput(page: Page, signal: AbortSignal): void {
  const pointer = listenToPointer(page, signal);
  listenToKeys(page, pointer, signal);
  ignoreStrayClicks(() => pointer.cancel(), signal);
  // A drag cannot outlive the position or the layout that it began in.
  $effect.pre(() => {
    void page.stage.scene;
    untrack(() => pointer.cancel());
  });
}
