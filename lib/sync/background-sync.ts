import type { Lock, Ports, SyncArea } from '@/lib/progress';
import { isLeftover, isVersioned, transact } from '@/lib/progress/exchange';
import { syncWithBrowser } from './browser-sync';
import type { Call } from './pairing/pace';
import type { PairingSync } from './pairing/sync';
import { Scheduler } from './scheduler';
import type { WebDavSync } from './webdav/sync';
import { isAtRest, type Occasion } from './write-budget';

/** A device that the player has only just left may not have written yet. */
const RELAY_LOOKS_MS = [0, 3000, 8000];

export interface BackgroundPorts extends Ports {
  browserSync: SyncArea;
  browserSyncLock: Lock;
  webDav: Pick<WebDavSync, 'syncIfDue'>;
  pairing: Pick<PairingSync, 'sync'>;
  pageLeaves: () => Promise<void>;
}

export interface BackgroundSync {
  /** The player is back, and may have played elsewhere. */
  look: () => void;
  /** The player has left a page. */
  leave: () => void;
  /** The player has paired, or asked for a sync. */
  now: () => void;
  /** Either side may have news. */
  check: () => void;
}

/** Keeps every transport reconciled for as long as the background runs. None waits for another. */
export function startBackgroundSync(ports: BackgroundPorts): BackgroundSync {
  // What is left to fail here is storage itself. Pages report that, and the next occasion tries again.
  const warn = (error: unknown): void => console.warn('Sync was put off:', error);
  function sync(occasion: Occasion): void {
    ports.browserSyncLock(() => syncWithBrowser(ports, ports.browserSync, occasion)).catch(warn);
    syncWebDav(occasion).catch(warn);
    if (isAtRest(occasion)) syncRelays(occasion);
  }

  const syncRelays = (call: Call): void => void ports.pairing.sync(call).catch(warn);

  // Relays are read for the player, and not for every start and alarm.
  let relayLooks: ReturnType<typeof setTimeout>[] = [];
  function look(): void {
    scheduler.look();
    relayLooks.forEach(clearTimeout);
    relayLooks = RELAY_LOOKS_MS.map((ms) => setTimeout(() => syncRelays('look'), ms));
  }

  let lookAfterRest: ReturnType<typeof setTimeout> | undefined;
  async function syncWebDav(occasion: Occasion): Promise<void> {
    const rest = await ports.webDav.syncIfDue(occasion);
    if (rest === undefined || occasion === 'look') clearTimeout(lookAfterRest);
    // The rest is shorter than the idle time after which the browser stops the background.
    if (rest !== undefined && occasion === 'look') {
      lookAfterRest = setTimeout(() => void syncWebDav('look').catch(warn), rest);
    }
  }
  const scheduler = new Scheduler(sync, ports.pageLeaves);
  function check(): void {
    scheduler.look();
    scheduler.changed();
  }
  ports.storage.onChanged((changes) => {
    // A cleared record is no news.
    const keys = Object.keys(changes).filter((key) => changes[key]);
    // Every transaction begins by taking leftovers in.
    if (keys.some(isLeftover)) transact(ports, () => undefined).catch(warn);
    if (keys.some((key) => isVersioned(key) && !isLeftover(key))) scheduler.changed();
  });
  ports.browserSync.onChanged(check);
  check();
  return { look, leave: () => scheduler.left(), now: () => syncRelays('now'), check };
}
