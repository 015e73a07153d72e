import { holdsProgress } from '@/lib/sync/progress-text';

/** Hands over whatever is pasted on the table, and progress pasted into any field. */
export function listenForPaste(take: (text: string) => void, signal: AbortSignal): void {
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isInField = event.target instanceof HTMLElement && event.target.matches(':read-write');
    if (event.defaultPrevented || text.trim() === '' || (isInField && !holdsProgress(text))) return;
    event.preventDefault();
    take(text);
  }
  addEventListener('paste', onPaste, { signal });
}
