import { onMessage, sendMessage, type SyncRequest } from './protocol';

/** Never rejects: the background also learns of play from storage, so a lost message costs only time. */
export const requestSync = (request: SyncRequest = 'pause'): Promise<void> =>
  sendMessage('sync', request).catch(() => undefined);

export function onSyncRequest(listener: (request: SyncRequest) => void): void {
  onMessage('sync', ({ data }) => listener(data));
}
