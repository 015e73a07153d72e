import { createSubscriber } from 'svelte/reactivity';
import type { Store } from '@/lib/progress/store/store';

/** Whatever reads `store` through this follows its changes. */
export class Live {
  readonly #store: Store;
  readonly #track: () => void;

  constructor(store: Store) {
    this.#store = store;
    this.#track = createSubscriber((update) => store.subscribe(update));
  }

  get store(): Store {
    this.#track();
    return this.#store;
  }
}
