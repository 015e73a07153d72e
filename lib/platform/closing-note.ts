// localStorage is the one place that a closing page can write to in every browser, because it does not wait.
import { webStorage } from './web-storage';

const PREFIX = 'closing-note/';

/** A key each, since a window may close several pages at once. */
export function leaveClosingNote(note: object): void {
  try {
    localStorage.setItem(PREFIX + crypto.randomUUID(), JSON.stringify(note));
  } catch {
    // The page has no way left to report it.
  }
}

/** Hands over the notes that are waiting, and each one left from now on. A note stays until `save` says that it is safe. */
export function takeClosingNotes(save: (note: unknown) => Promise<boolean>): void {
  if (!webStorage()) return;
  async function take(key: string | null): Promise<void> {
    const text = key?.startsWith(PREFIX) && localStorage.getItem(key);
    if (text && (await save(JSON.parse(text)))) localStorage.removeItem(key!);
  }
  // A note that cannot be read is as good as none.
  const tryToTake = (key: string | null): void => void take(key).catch(() => undefined);
  const takeAll = (): void => Object.keys(localStorage).forEach(tryToTake);
  addEventListener('storage', ({ key }) => document.hidden || tryToTake(key));
  document.addEventListener('visibilitychange', () => document.hidden || takeAll());
  takeAll();
}
