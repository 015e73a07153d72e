import { dealOfResult } from '@/lib/rules/deal-address';
import { looksLikeCode } from '@/lib/sync/pairing/code';
import { MOST_FILE_BYTES } from '@/lib/sync/progress-file';
import { holdsProgress } from '@/lib/sync/progress-marks';

export type Pasted = { kind: 'progress' | 'code' | 'other'; text: string } | { kind: 'result'; deal: string };

/** A text that is too long for any of them is not searched. */
export function whatWasPasted(text: string): Pasted {
  if (text.length > MOST_FILE_BYTES) return { kind: 'other', text };
  if (holdsProgress(text)) return { kind: 'progress', text };
  const deal = dealOfResult(text);
  if (deal) return { kind: 'result', deal };
  return { kind: looksLikeCode(text) ? 'code' : 'other', text };
}

/** Hands over whatever is pasted on the page, and progress pasted into any field. */
export function listenForPaste(take: (pasted: Pasted) => void, signal: AbortSignal): void {
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (event.defaultPrevented || !/\S/.test(text)) return;
    const pasted = whatWasPasted(text);
    const isInField = event.target instanceof HTMLElement && event.target.matches(':read-write');
    if (isInField && pasted.kind !== 'progress') return;
    event.preventDefault();
    take(pasted);
  }
  addEventListener('paste', onPaste, { signal });
}
