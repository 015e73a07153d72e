import { score } from '@/lib/modes';
import { leaveClosingNote, takeClosingNotes } from '@/lib/platform/closing-note';
import { PORTS } from '@/lib/platform/storage';
import { CLOSING_NOTE_KEY, Store } from '@/lib/progress';

/** Never rejects. */
export async function openStore(): Promise<Store> {
  const store = await Store.open(PORTS, score);
  takeClosingNotes((note) => store.applyClosingNote(note));
  // With thirty tabs open, every one would otherwise redraw for each move.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? store.rest() : void store.catchUp(),
  );
  if (document.hidden) store.rest();
  return store;
}

/** For a page's last moment. */
export function closeStore(store: Store): void {
  const note = store.closingNote();
  if (note.length === 0) return;
  leaveClosingNote(note);
  // The background cannot read that note, so it gets a copy, if this write still goes through.
  PORTS.storage.set({ [CLOSING_NOTE_KEY]: note }).catch(() => undefined);
}
