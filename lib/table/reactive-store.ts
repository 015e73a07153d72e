import { createSubscriber } from 'svelte/reactivity';
import type { Store } from '@/lib/progress';

/** The same store, such that whatever reads from it follows its changes. */
export function reactive(store: Store): Store {
  const track = createSubscriber((update) => store.subscribe(update));
  return new Proxy(store, {
    get(_, name) {
      track();
      const member: unknown = Reflect.get(store, name);
      return typeof member === 'function' ? (member.bind(store) as unknown) : member;
    },
  });
}
