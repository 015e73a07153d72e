import { announcePresence } from '@/lib/platform/presence';
import { PORTS } from '@/lib/platform/storage';
import { Store } from './store';

/** Apart from `Store`, which must load outside an extension too. Never rejects. */
export async function openStore(): Promise<Store> {
  const store = await Store.open(PORTS);
  announcePresence();
  return store;
}
