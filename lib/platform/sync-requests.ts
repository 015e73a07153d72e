import { browser } from './browser';

/** `leave`: the player has turned away. `look`: the player is back, and may have played elsewhere. `now`: the player has asked. */
type SyncRequest = 'leave' | 'look' | 'now';

/** Never rejects: the background also learns of play from storage, so a lost message costs only time. */
export async function requestSync(request: SyncRequest = 'leave'): Promise<void> {
  await browser.runtime.sendMessage(request).catch(() => undefined);
}

/** This is the only message that the extension sends. */
export function onSyncRequest(listener: (request: SyncRequest) => void): void {
  browser.runtime.onMessage.addListener((request: unknown) => listener(request as SyncRequest));
}
