// Cards show a moment before the code that plays them has loaded. Input made in between is kept and replayed.

const KEPT = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'mousedown',
  'contextmenu',
  'keydown',
];
const READY = 'table-ready';

export function keepEarlyInput(board: HTMLElement): void {
  const kept: Event[] = [];
  const keep = (event: Event): void => {
    if (event.type === 'contextmenu') event.preventDefault();
    kept.push(event);
  };
  for (const type of KEPT) addEventListener(type, keep);
  addEventListener(
    READY,
    () => {
      for (const type of KEPT) removeEventListener(type, keep);
      for (const event of kept.splice(0)) board.dispatchEvent(event);
    },
    { once: true },
  );
}

export function replayEarlyInput(): void {
  dispatchEvent(new Event(READY));
}
