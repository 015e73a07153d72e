import type { Lock, Ports } from '@/lib/progress';
import { isAtRest, type Occasion } from '@/lib/sync/write-budget';
import { download, upload, type Account, type Network } from './client';
import { CONNECTION_KEY, connectionFrom, isHalted, type Connection } from './connection';
import { exchange } from './exchange';
import { WebDavError, type Problem } from './problems';

/** What was at an address: a file of progress, a folder without one, or nothing until a folder was made. */
export type Found = 'progress' | 'empty-folder' | 'no-folder';

type Attempt = { problem: Problem } | { problem?: undefined; found: Found };

export interface WebDavPorts extends Ports, Network {
  /** Keeps this device's own requests from crossing. Play never waits for it. */
  networkLock: Lock;
  mayReach: (address: string) => Promise<boolean>;
}

const REST_MS = 30_000;
const LONGEST_BACK_OFF_MS = 30 * 60_000;

/** Milliseconds until the server may be asked again. */
function waitFor(connection: Connection, occasion: Occasion, now: number): number {
  const { lastTry, failures } = connection;
  if (isHalted(connection)) return Infinity;
  if (failures === 0 && isAtRest(occasion)) return 0;
  return Math.max(0, Math.min(REST_MS * 2 ** failures, LONGEST_BACK_OFF_MS) - Math.abs(now - lastTry));
}

/** The connection to a WebDAV server, if there is one. It lives in local storage, password and all. */
export class WebDavSync {
  readonly #ports: WebDavPorts;

  constructor(ports: WebDavPorts) {
    this.#ports = ports;
  }

  async connection(): Promise<Connection | undefined> {
    return connectionFrom((await this.#ports.storage.get([CONNECTION_KEY]))[CONNECTION_KEY]);
  }

  /** Syncs with an account, and keeps it only if that worked. */
  connect(account: Account): Promise<Attempt> {
    return this.#ports.networkLock(async () => {
      const attempt = await this.#attempt(account);
      const now = this.#ports.now();
      if (!attempt.problem)
        await this.#update(() => ({ account, lastSuccess: now, lastTry: now, failures: 0 }));
      return attempt;
    });
  }

  /** Forgets the account. The file stays on the server. */
  disconnect(): Promise<void> {
    return this.#update(() => undefined);
  }

  /** At the player's request, so whatever went wrong before. */
  syncNow(): Promise<void> {
    return this.#ports.networkLock(async () => {
      const connection = await this.connection();
      if (connection) await this.#sync(connection);
    });
  }

  /** If it was only too soon after the last sync, resolves to the milliseconds of rest that are left. */
  syncIfDue(occasion: Occasion): Promise<number | undefined> {
    return this.#ports.networkLock(async () => {
      const connection = await this.connection();
      if (!connection) return undefined;
      // The player is told at once of a permission that has gone, and sync goes on as soon as it is back.
      const mayReach = await this.#ports.mayReach(connection.account.address);
      const hasPermissionChanged = mayReach === (connection.problem === 'permission');
      const wait = hasPermissionChanged ? 0 : waitFor(connection, occasion, this.#ports.now());
      if (wait === 0) await this.#sync(connection);
      return wait > 0 && connection.failures === 0 ? wait : undefined;
    });
  }

  async #sync({ account, lastSuccess, failures }: Connection): Promise<void> {
    const { problem } = await this.#attempt(account);
    const lastTry = this.#ports.now();
    const outcome = problem
      ? { lastSuccess, failures: failures + 1, problem }
      : { lastSuccess: lastTry, failures: 0 };
    // The player may have disconnected meanwhile.
    await this.#update((stored) => stored && { account, lastTry, ...outcome });
  }

  async #attempt(account: Account): Promise<Attempt> {
    const ports = this.#ports;
    if (!(await ports.mayReach(account.address))) return { problem: 'permission' };
    let found: Found | undefined;
    try {
      await exchange(ports, {
        async download() {
          const file = await download(ports, account);
          found ??= file !== undefined ? 'progress' : 'empty-folder';
          return file;
        },
        async upload(text) {
          if (await upload(ports, account, text)) found = 'no-folder';
        },
      });
      return { found: found! };
    } catch (error) {
      if (error instanceof WebDavError) return { problem: error.problem };
      throw error;
    }
  }

  #update(change: (stored: Connection | undefined) => Connection | undefined): Promise<void> {
    const { lock, storage } = this.#ports;
    return lock(async () => storage.set({ [CONNECTION_KEY]: change(await this.connection()) ?? null }));
  }
}
