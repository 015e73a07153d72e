import { browser } from './browser';

/** `pause`: the player has stopped for now. `look`: the player is back, and may have played elsewhere. */
export type SyncRequest = 'pause' | 'look';

/** Tells the background that now is a good time to sync, as when a board is hidden or closed. Never rejects. */
export async function requestSync(request: SyncRequest = 'pause'): Promise<void> {
  try {
    await browser.runtime.sendMessage({ type: 'sync', request });
  } catch {
    // The background also learns of play from storage, so a lost message costs only time.
  }
}

export function onSyncRequest(listener: (request: SyncRequest) => void): void {
  browser.runtime.onMessage.addListener((received: unknown) => {
    const { type, request } = received as { type: string; request: SyncRequest };
    if (type === 'sync') listener(request);
  });
}
