import * as v from 'valibot';
import { LOCAL } from '@/lib/progress/records/key';
import type { Lock, Ports } from '@/lib/progress/records/ports';
import { Count, isSame } from '@/lib/progress/records/values';
import type { Occasion } from '@/lib/sync/write-budget';
import { parseAddress } from './address';
import { download, upload, type Account, type Network } from './client';
import { exchange } from './exchange';
import { PROBLEMS, WebDavError, type Problem } from './problems';

export const CONNECTION_KEY = `${LOCAL}webdav`;

const Connection = v.object({
  account: v.object({
    address: v.pipe(
      v.string(),
      v.check((address) => isSame(parseAddress(address), { address })),
    ),
    user: v.string(),
    password: v.string(),
  }),
  lastSuccess: Count,
  lastTry: Count,
  /** In a row. */
  failures: Count,
  problem: v.optional(v.picklist(PROBLEMS)),
});
export type Connection = v.InferOutput<typeof Connection>;

export interface WebDavPorts extends Ports, Network {
  /** Keeps this device's own requests from crossing. Play never waits for it. */
  networkLock: Lock;
  mayReach: (address: string) => Promise<boolean>;
}

const REST_MS = 30_000;
const LONGEST_BACK_OFF_MS = 30 * 60_000;

function isDue({ lastTry, failures, problem }: Connection, occasion: Occasion, now: number): boolean {
  // Servers lock an account out after repeated wrong passwords.
  if (problem === 'password') return false;
  if (failures === 0 && occasion === 'pause') return true;
  return Math.abs(now - lastTry) >= Math.min(REST_MS * 2 ** failures, LONGEST_BACK_OFF_MS);
}

/** The connection to a WebDAV server, if there is one. It lives in local storage, password and all. */
export class WebDavSync {
  readonly #ports: WebDavPorts;

  constructor(ports: WebDavPorts) {
    this.#ports = ports;
  }

  async connection(): Promise<Connection | undefined> {
    const stored = (await this.#ports.storage.get([CONNECTION_KEY]))[CONNECTION_KEY];
    return v.is(Connection, stored) ? stored : undefined;
  }

  /** Syncs with an account, and keeps it only if that worked. */
  connect(account: Account): Promise<Problem | undefined> {
    return this.#ports.networkLock(async () => {
      const problem = await this.#attempt(account);
      const now = this.#ports.now();
      if (!problem) await this.#update(() => ({ account, lastSuccess: now, lastTry: now, failures: 0 }));
      return problem;
    });
  }

  /** Forgets the account. The file stays on the server. */
  disconnect(): Promise<void> {
    return this.#update(() => undefined);
  }

  /** At the player's request, so whatever went wrong before. */
  syncNow(): Promise<void> {
    return this.#syncIf(() => true);
  }

  syncIfDue(occasion: Occasion): Promise<void> {
    return this.#syncIf((connection) => isDue(connection, occasion, this.#ports.now()));
  }

  #syncIf(isWanted: (connection: Connection) => boolean): Promise<void> {
    return this.#ports.networkLock(async () => {
      const connection = await this.connection();
      if (!connection || !isWanted(connection)) return;
      const { account, lastSuccess, failures } = connection;
      const problem = await this.#attempt(account);
      const lastTry = this.#ports.now();
      const outcome = problem
        ? { lastSuccess, failures: failures + 1, problem }
        : { lastSuccess: lastTry, failures: 0 };
      // The player may have disconnected meanwhile.
      await this.#update((stored) => stored && { account, lastTry, ...outcome });
    });
  }

  async #attempt(account: Account): Promise<Problem | undefined> {
    const ports = this.#ports;
    if (!(await ports.mayReach(account.address))) return 'permission';
    try {
      await exchange(ports, {
        download: () => download(ports, account),
        upload: (text) => upload(ports, account, text),
      });
      return undefined;
    } catch (error) {
      if (error instanceof WebDavError) return error.problem;
      throw error;
    }
  }

  #update(change: (stored: Connection | undefined) => Connection | undefined): Promise<void> {
    const { lock, storage } = this.#ports;
    return lock(async () => storage.set({ [CONNECTION_KEY]: change(await this.connection()) ?? null }));
  }
}
