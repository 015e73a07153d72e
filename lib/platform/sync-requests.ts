import { browser } from './browser';

/** `pause`: the player has stopped for now. `now`: the player has asked for WebDAV to be tried. */
export type SyncRequest = 'pause' | 'now';

/** Tells the background that now is a good time to sync, as when a board is hidden or closed. Never rejects. */
export async function requestSync(request: SyncRequest = 'pause'): Promise<void> {
  try {
    await browser.runtime.sendMessage({ type: 'sync', request });
  } catch {
    // The background also learns of play from storage, so a lost message costs only time.
  }
}

export function onSyncRequest(listener: (request: SyncRequest) => Promise<void>): void {
  browser.runtime.onMessage.addListener((received: unknown) => {
    const { type, request } = received as { type: string; request: SyncRequest };
    return type === 'sync' ? listener(request) : undefined;
  });
}
