import { browser } from './browser';

/** `pause`: the player has stopped for now. `look`: the player is back, and may have played elsewhere. `now`: the player has asked. */
type SyncRequest = 'pause' | 'look' | 'now';

/** Never rejects: the background also learns of play from storage, so a lost message costs only time. */
export async function requestSync(request: SyncRequest = 'pause'): Promise<void> {
  await browser.runtime.sendMessage(request).catch(() => undefined);
}

/** This is the only message that the extension sends. */
export function onSyncRequest(listener: (request: SyncRequest) => void): void {
  browser.runtime.onMessage.addListener((request: unknown) => listener(request as SyncRequest));
}
