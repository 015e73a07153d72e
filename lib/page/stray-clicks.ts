/**
 * One gesture is one action: the second half of a double click does nothing to whatever the first half put under
 * the pointer, such as a card behind a closed dialog. `onStray` is for input that does not wait for the click.
 */
export function ignoreStrayClicks(onStray: () => void, signal: AbortSignal): void {
  let last: Element | null = null;
  let isStray = false;

  function onPress(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, label, dialog, main');
    isStray = event.detail === 2 && last !== null && control !== last;
    last = control;
    if (!isStray) return;
    event.preventDefault();
    onStray();
  }

  function onClick(event: MouseEvent): void {
    if (!isStray || event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('mousedown', onPress, { capture: true, signal });
  addEventListener('click', onClick, { capture: true, signal });
}
