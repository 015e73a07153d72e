import { isShared } from '@/lib/progress/records/kinds';
import type { Lock, Ports, StorageArea } from '@/lib/progress/records/ports';
import { syncWithBrowser } from './browser-sync';
import { Scheduler } from './scheduler';
import type { WebDavSync } from './webdav/sync';
import type { Occasion } from './write-budget';

export interface BackgroundPorts extends Ports {
  browserSync: StorageArea;
  browserSyncLock: Lock;
  webDav: Pick<WebDavSync, 'syncIfDue'>;
  pageLeaves: () => Promise<void>;
}

export interface BackgroundSync {
  /** The player is back, and may have played elsewhere. */
  look: () => void;
  /** The player has left a page. */
  pause: () => void;
  /** Either side may have news. */
  check: () => void;
}

/** Keeps both transports reconciled for as long as the background runs. Neither waits for the other. */
export function startBackgroundSync(ports: BackgroundPorts): BackgroundSync {
  // What is left to fail here is storage itself. Pages report that, and the next occasion tries again.
  const warn = (error: unknown): void => console.warn('Sync was put off:', error);
  function sync(occasion: Occasion): void {
    ports.browserSyncLock(() => syncWithBrowser(ports, ports.browserSync, occasion)).catch(warn);
    ports.webDav.syncIfDue(occasion).catch(warn);
  }
  const scheduler = new Scheduler(sync, ports.pageLeaves);
  function check(): void {
    scheduler.look();
    scheduler.changed();
  }
  ports.storage.onChanged((changes) => {
    if (Object.keys(changes).some(isShared)) scheduler.changed();
  });
  ports.browserSync.onChanged(check);
  check();
  return { look: () => scheduler.look(), pause: () => scheduler.left(), check };
}
