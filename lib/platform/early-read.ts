type Api = { storage: { local: { get(keys: string[]): Promise<Record<string, unknown>> } } };

/** Reads local storage without the polyfill, which first paint cannot wait for. Rejects if the read fails. */
export async function earlyRead(keys: string[]): Promise<Record<string, unknown>> {
  // Under Manifest V3, `chrome` is there and returns promises in Firefox too.
  return (globalThis as unknown as { chrome: Api }).chrome.storage.local.get(keys);
}
