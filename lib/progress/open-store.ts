import { PORTS } from '@/lib/platform/storage';
import { Store } from './store';

/** Apart from `Store`, which must load outside an extension too. Never rejects. */
export const openStore = (): Promise<Store> => Store.open(PORTS);
