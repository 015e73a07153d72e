import { fingerprint, type Ports } from '@/lib/progress';
import { offer, transact } from '@/lib/progress/exchange';
import type { Network, Visit } from '@/lib/sync/relay/mailbox';
import { exchange } from './exchange';
import { afterWrite, UNTRIED, waitToVisit, waitToWrite, type Call } from './pace';
import type { Part } from './parts';
import { RELAYS_KEY, relaysFrom } from './relays';
import { PAIRING_KEY, pairingFrom, updatePairing, type Pairing, type RelayState } from './state';

/** The browser stops an idle background soon after this. A longer wait is left to the next alarm. */
const LONGEST_WAIT_MS = 25_000;

export interface PairingPorts extends Ports, Network {
  loadVisit: () => Promise<Visit>;
  hasConsent: () => Promise<boolean>;
  /** What this device calls itself to the others. */
  title: string;
  /** Runs a task later, in place of any that waits under the same name. */
  later: (name: string, ms: number, task: () => Promise<void>) => void;
}

type Problem = NonNullable<RelayState['failing']>['problem'];

const isCutOff = (state: RelayState | undefined): boolean =>
  ['unreachable', 'timeout'].some((problem) => problem === state?.failing?.problem);

const failed = ({ failing }: RelayState, problem: Problem, now: number): RelayState['failing'] => ({
  problem,
  since: Math.min(failing?.since ?? now, now),
  count: (failing?.count ?? 0) + 1,
});

function withOthers(pairing: Pairing, parts: Part[], now: number): Pairing['others'] {
  const others = { ...pairing.others };
  for (const { device, title, at } of parts) {
    const known = others[device]?.at ?? 0;
    if (device !== pairing.device && at > 0 && (at > known || known > now)) others[device] = { title, at };
  }
  return others;
}

/** Keeps each relay in step with this device, if it is paired. No relay waits for another. */
export class PairingSync {
  readonly #ports: PairingPorts;
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(ports: PairingPorts) {
    this.#ports = ports;
  }

  async sync(call: Call): Promise<void> {
    const { pairing, relays } = await this.#read();
    if (!pairing) return;
    const print = call === 'look' ? undefined : fingerprint(await transact(this.#ports, offer));
    await Promise.all(relays.map((address) => this.#inTurn(address, call, print)));
  }

  async #read(): Promise<{ pairing: Pairing | undefined; relays: string[] }> {
    const stored = await this.#ports.storage.get([PAIRING_KEY, RELAYS_KEY]);
    return { pairing: pairingFrom(stored[PAIRING_KEY]), relays: relaysFrom(stored[RELAYS_KEY]) };
  }

  /** There is never more than one socket to a relay. */
  #inTurn(address: string, call: Call, print: number | undefined): Promise<void> {
    const run = (): Promise<void> => this.#syncIfDue(address, call, print);
    const turn = (this.#turns.get(address) ?? Promise.resolve()).then(run, run);
    this.#turns.set(address, turn);
    return turn;
  }

  async #syncIfDue(address: string, call: Call, print: number | undefined): Promise<void> {
    const ports = this.#ports;
    const { pairing, relays } = await this.#read();
    if (!pairing || !relays.includes(address)) return;
    const state = pairing.relays[address] ?? UNTRIED;
    const update = (change: (stored: Pairing) => Partial<Pairing>): Promise<void> =>
      // The player may have unpaired meanwhile.
      updatePairing(ports, (stored) =>
        stored?.device === pairing.device ? { ...stored, ...change(stored) } : stored,
      );
    const save = (next: RelayState, parts: Part[] = []): Promise<void> =>
      update((stored) => ({
        relays: Object.fromEntries(
          relays.flatMap((each) => {
            const kept = each === address ? next : stored.relays[each];
            return kept ? [[each, kept]] : [];
          }),
        ),
        others: withOthers(stored, parts, ports.now()),
      }));
    const again = (next: Call, ms: number): void => {
      if (ms <= LONGEST_WAIT_MS)
        ports.later(`${address} ${next}`, ms, () => this.#inTurn(address, next, print));
    };

    if (!(await ports.hasConsent()))
      return save({ ...state, failing: failed(UNTRIED, 'consent', ports.now()) });
    const isOffline = relays.every((each) => isCutOff(pairing.relays[each]));
    const hasNews = state.holds === undefined || state.holds !== print;
    const wait = waitToVisit(state, { call, now: ports.now(), hasNews, isOffline });
    if (wait > 0) return again(call, wait);

    const { next, parts } = await this.#visit(address, pairing, state, call, (writing) => save(writing));
    await save(next, parts);
    if (call !== 'look' && next.holds === undefined && !next.failing) {
      const more = call === 'pause' && next.writes === state.writes ? call : 'leave';
      again(more, waitToWrite(next, more, ports.now()));
    }
  }

  async #visit(
    address: string,
    { code, device }: Pairing,
    state: RelayState,
    call: Call,
    save: (state: RelayState) => Promise<void>,
  ): Promise<{ next: RelayState; parts: Part[] }> {
    const ports = this.#ports;
    let { writes } = state;
    let parts: Part[] = [];
    let holds: number | undefined;
    const mayWrite = async (): Promise<boolean> => {
      if (waitToWrite(state, call, ports.now()) > 0 || (await this.#read()).pairing?.device !== device)
        return false;
      // Noted first, so that a background stopped in between errs on the safe side.
      await save({ ...state, writes: (writes = afterWrite(state, ports.now())) });
      return true;
    };
    const visit = await ports.loadVisit();
    const problem = await visit(ports, { address, code }, async (mailbox) => {
      holds = await exchange(ports, mailbox, {
        device,
        title: ports.title,
        mayWrite,
        onRead: (read) => (parts = read),
      });
    });

    const lastTry = ports.now();
    // A relay that reads well has not shown that it takes writes again.
    const isInDoubt =
      holds === undefined &&
      writes === state.writes &&
      !isCutOff(state) &&
      state.failing?.problem !== 'consent';
    const failing = problem ? failed(state, problem, lastTry) : isInDoubt && state.failing;
    return {
      next: { lastTry, writes, ...(holds !== undefined && { holds }), ...(failing && { failing }) },
      parts,
    };
  }
}
