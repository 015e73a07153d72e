import type { Tab } from './board';

/** Extension storage, reached through any page of the extension. */
export function storageArea(area: 'local' | 'sync', page: () => Tab) {
  // Values travel as JSON text, so that a key such as `__proto__` arrives as a key.
  const call = (method: string, value: unknown) =>
    page().evaluate(`chrome.storage.${area}.${method}(JSON.parse(${JSON.stringify(JSON.stringify(value))}))`);
  return {
    read: () => call('get', null) as Promise<Record<string, unknown>>,
    write: (items: Record<string, unknown>) => call('set', items),
    remove: (keys: string[]) => call('remove', keys),
    clear: () => page().evaluate(`chrome.storage.${area}.clear()`),
  };
}
