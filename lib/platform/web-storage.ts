/** `localStorage`, unless the player has turned it off. Firefox then gives null, and Chromium throws. */
export function webStorage(): Storage | undefined {
  try {
    return (globalThis as { localStorage: Storage | null }).localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
