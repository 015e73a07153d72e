/** `localStorage`, unless the player has turned it off. Firefox then gives null, and Chromium throws. */
export function webStorage(): Storage | undefined {
  try {
    return (localStorage as Storage | null) ?? undefined;
  } catch {
    return undefined;
  }
}
