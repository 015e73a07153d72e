import { takeClosingNotes } from '@/lib/platform/closing-note';
import { announcePresence } from '@/lib/platform/presence';
import { PORTS } from '@/lib/platform/storage';
import { Store } from './store';

/** Apart from `Store`, which must load outside an extension too. Never rejects. */
export async function openStore(): Promise<Store> {
  const store = await Store.open(PORTS);
  takeClosingNotes((note) => void store.addClosingTime(note));
  announcePresence();
  return store;
}
