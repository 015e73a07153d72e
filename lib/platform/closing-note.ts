// localStorage is the one place that a closing page can write to in every browser, because it does not wait.
const KEY = 'closing-note';

export function leaveClosingNote(note: object): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(note));
  } catch {
    // Only the seconds since the last move are lost.
  }
}

/** Takes the note that is waiting, if any, and each one left from now on. */
export function takeClosingNotes(listener: (note: unknown) => void): void {
  function take(): void {
    try {
      const text = localStorage.getItem(KEY);
      if (text === null) return;
      localStorage.removeItem(KEY);
      listener(JSON.parse(text));
    } catch {
      // A note that cannot be read is as good as none.
    }
  }
  addEventListener('storage', take);
  take();
}
