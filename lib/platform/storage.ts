import type { Storage } from 'webextension-polyfill';
import { browser } from './browser';
import { lockNamed } from './lock';

type Items = Record<string, unknown>;

interface Area {
  get(keys: string[] | null): Promise<Items>;
  set(items: Items): Promise<void>;
  remove(keys: string[]): Promise<void>;
  onChanged(listener: (changes: Items) => void): () => void;
}

export const storageArea = (name: 'local' | 'sync'): Area => ({
  get: async (keys) => browser.storage[name].get(keys),
  set: async (items) => browser.storage[name].set(items),
  remove: async (keys) => browser.storage[name].remove(keys),
  onChanged(listener) {
    const hear = (changes: Record<string, Storage.StorageChange>): void =>
      listener(Object.fromEntries(Object.entries(changes).map(([key, change]) => [key, change.newValue])));
    browser.storage[name].onChanged.addListener(hear);
    return () => browser.storage[name].onChanged.removeListener(hear);
  },
});

export const PORTS = {
  storage: storageArea('local'),
  lock: lockNamed('progress', 3000),
  now: Date.now,
  random: Math.random,
};
