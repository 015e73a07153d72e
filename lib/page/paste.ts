import type { Ports } from '@/lib/progress/records/ports';
import { holdsProgress } from '@/lib/sync/progress-text';
import type { Report } from '@/lib/text/imports';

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

export async function mergePasted(ports: Ports, text: string): Promise<Report> {
  const [{ importText }, { describeImport }] = await Promise.all([
    import('@/lib/sync/backup'),
    import('@/lib/text/imports'),
  ]);
  return describeImport(await importText(ports, text));
}
