import { tick, untrack } from 'svelte';
import { isCharacter, keyAction, neighbour, type KeyAction } from '@/lib/board/keys';
import { topOf } from '@/lib/board/taps';
import { ALONE_MS, TypingWatch } from '@/lib/board/typing';
import { isAtTheDeal } from '@/lib/game/game';
import { FOUNDATION, STOCK, WASTE } from '@/lib/rules/position';
import { t } from '@/lib/text/catalogue';
import { noteInput, playableScene, type Controls } from './controls';

export function focusPlace({ view }: Pick<Controls, 'view'>, key: string): void {
  view.focused = key;
  view.root.querySelector<HTMLElement>(`[data-place="${key}"] > .handle`)?.focus();
}

/** When a key removes or disables the button that has the focus, it returns to the table rather than to nowhere. */
async function keepFocus(controls: Controls, { target }: Event): Promise<void> {
  await tick();
  if (!(target instanceof HTMLButtonElement) || (target.isConnected && !target.disabled)) return;
  if ([document.body, target].includes(document.activeElement as HTMLElement))
    focusPlace(controls, controls.view.props.marks.cursor);
}

function act(controls: Controls, action: KeyAction): void {
  const { table, hand, view } = controls;
  if ('command' in action) {
    const { command } = action;
    if (command === 'cancel') view.dwelling = view.inspecting = undefined;
    return command === 'keys' || command === 'waste' ? controls.open(command) : hand.run(command);
  }
  const scene = playableScene(controls);
  if (!scene) return;
  view.showsKeys = table.settings.letterKeys;
  const current = scene.piles.find(({ key }) => key === view.props.marks.cursor)!;
  const isAtTable = view.root.contains(document.activeElement);
  if ('step' in action)
    return focusPlace(controls, ((isAtTable && neighbour(scene.piles, current, action.step)) || current).key);
  if (action.pile === FOUNDATION) {
    const inView = isAtTable ? current.pile : undefined;
    const from = hand.held?.pile ?? (inView === STOCK ? WASTE : inView);
    return from ? hand.play(from + FOUNDATION) : focusPlace(controls, current.key);
  }
  focusPlace(controls, action.pile);
  // A letter plays at a pile, and only stepping to one is a wish to read it.
  view.inspecting = undefined;
  if (action.toFoundation) hand.play(action.pile + FOUNDATION);
  else hand.tap(topOf(action.pile), { byKey: true });
}

const isInField = ({ target }: Event): boolean =>
  target instanceof HTMLElement && target.matches(':read-write, input, select');

/** `interrupt` ends whatever a pointer is doing. */
export function listenToKeys(controls: Controls, interrupt: () => void, signal: AbortSignal): void {
  const { table, hand, view } = controls;
  const typing = new TypingWatch();
  let waiting: number | undefined;
  const keyOf = ({ target }: Event): string | undefined =>
    target instanceof HTMLButtonElement ? target.parentElement?.dataset.place : undefined;

  function onKey(event: KeyboardEvent): void {
    if (!controls.takesKeys() || event.isComposing || isInField(event)) return;
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    const { letterKeys } = table.settings;
    const action = keyAction(event, Object.keys(table.position), letterKeys);
    const verdict = letterKeys && !event.repeat ? judge(event, action) : 'play';
    if (verdict === 'text') {
      event.preventDefault();
      hand.hold();
      return controls.announcer.say(t('note.typing'));
    }
    if (!action) return;
    event.preventDefault();
    // A key held down may run through the moves or across the table, but not through the stock or the deals.
    const isUndo = 'command' in action && action.command === 'undo' && !isAtTheDeal(table.game);
    if (event.repeat && !('step' in action || isUndo || ('command' in action && action.command === 'redo')))
      return;
    if (verdict === 'play') perform(action, event);
    else waiting = window.setTimeout(() => controls.takesKeys() && perform(action, event), ALONE_MS);
  }

  function judge(event: KeyboardEvent, action: KeyAction | undefined): 'play' | 'wait' | 'text' {
    if (isCharacter(event)) {
      clearTimeout(waiting);
      return typing.note(event.key === ' ' ? 'space' : action, event.timeStamp);
    }
    if (action) typing.end();
    return 'play';
  }

  function perform(action: KeyAction, event: KeyboardEvent): void {
    noteInput(controls);
    interrupt();
    act(controls, action);
    void keepFocus(controls, event);
  }

  /** Enter, Space and screen readers all arrive as a click on a pile's button. */
  function onClick(event: MouseEvent): void {
    const key = keyOf(event);
    if (!key || !playableScene(controls)) return;
    noteInput(controls);
    hand.tap(topOf(key[0]), { byKey: true });
    view.inspecting = undefined;
  }

  function onFocus(event: FocusEvent): void {
    const key = keyOf(event);
    if (key) view.focused = view.inspecting = key;
  }

  addEventListener('click', (event) => void (event.detail === 0 && keepFocus(controls, event)), { signal });
  addEventListener('keydown', onKey, { signal });
  addEventListener('pointerdown', () => (view.showsKeys = false), { signal });
  view.root.addEventListener('click', onClick, { signal });
  view.root.addEventListener('focusin', onFocus, { signal });
  view.root.addEventListener('focusout', () => untrack(() => (view.inspecting = undefined)), { signal });
}
