import { fingerprint, type Ports } from '@/lib/progress';
import { offer, transact } from '@/lib/progress/exchange';
import type { Network, Visit } from '@/lib/sync/relay/mailbox';
import { exchange, type Guest } from './exchange';
import { afterWrite, UNTRIED, waitToVisit, waitToWrite, type Call } from './pace';
import type { Part } from './parts';
import { RELAYS_KEY, relaysFrom } from './relays';
import {
  PAIRING_KEY,
  pairingFrom,
  updatePairing,
  type Failing,
  type Pairing,
  type RelayState,
} from './state';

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

/** One relay, under one pairing. */
interface Stay {
  address: string;
  pairing: Pairing;
  call: Call;
}

const isCutOff = (state: RelayState | undefined): boolean =>
  ['unreachable', 'timeout'].some((problem) => problem === state?.failing?.problem);

const failed = (
  before: Failing | undefined,
  problem: Failing['problem'],
  at: number,
  isOfWrite = false,
): Failing => ({
  problem,
  since: Math.min(before?.since ?? at, at),
  at,
  count: (before?.count ?? 0) + 1,
  isOfWrite: isOfWrite || Boolean(before?.isOfWrite),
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
    const { now, later, hasConsent } = this.#ports;
    const { pairing, relays } = await this.#read();
    if (!pairing || !relays.includes(address)) return;
    const [stay, state] = [{ address, pairing, call }, pairing.relays[address] ?? UNTRIED];
    if (!(await hasConsent()))
      return this.#save(stay, { ...state, failing: failed(undefined, 'consent', now()) });

    const isOffline = relays.every((each) => isCutOff(pairing.relays[each]));
    const hasNews = state.holds === undefined || state.holds !== print;
    const wait = waitToVisit(state, { call, now: now(), hasNews, isOffline });
    const next = wait > 0 ? { call, wait } : await this.#visit(stay, state);
    if (next && next.wait <= LONGEST_WAIT_MS)
      later(`${address} ${next.call}`, next.wait, () => this.#inTurn(address, next.call, print));
  }

  /** Resolves to the visit that should follow, if there is more to write. */
  async #visit(stay: Stay, before: RelayState): Promise<{ call: Call; wait: number } | undefined> {
    const ports = this.#ports;
    const { address, pairing, call } = stay;
    const done: { written?: RelayState; holds?: number; parts?: Part[] } = {};
    const guest: Guest = {
      device: pairing.device,
      title: ports.title,
      onRead: (parts) => (done.parts = parts),
      mayWrite: async () => {
        const stored = await this.#read();
        const isStillWanted = stored.pairing?.device === pairing.device && stored.relays.includes(address);
        if (!isStillWanted || waitToWrite(before, call, ports.now()) > 0) return false;
        // Noted first, so that a background stopped in between errs on the safe side.
        await this.#save(stay, (done.written = afterWrite(before, ports.now())));
        return true;
      },
    };
    const visit = await ports.loadVisit();
    const problem = await visit(ports, { address, code: pairing.code }, async (mailbox) => {
      done.holds = await exchange(ports, mailbox, guest);
    });

    const [{ written, holds, parts }, lastTry] = [done, ports.now()];
    const isInDoubt = before.failing?.isOfWrite && !written && holds === undefined;
    const failing = problem
      ? failed(before.failing, problem, lastTry, written !== undefined)
      : isInDoubt
        ? before.failing
        : undefined;
    const after = { ...(written ?? before), lastTry, holds, failing };
    await this.#save(stay, after, parts);
    if (call === 'look' || failing || holds !== undefined) return undefined;
    // Once a write is begun, its other parts do not wait for the player to leave.
    const next = call === 'pause' && !written ? call : 'leave';
    return { call: next, wait: waitToWrite(after, next, lastTry) };
  }

  /** The player may have unpaired meanwhile, or changed the list. */
  async #save({ address, pairing }: Stay, state: RelayState, parts: Part[] = []): Promise<void> {
    const { relays } = await this.#read();
    await updatePairing(this.#ports, (stored) => {
      if (stored?.device !== pairing.device) return stored;
      const listed = Object.entries({ ...stored.relays, [address]: state }).filter(([each]) =>
        relays.includes(each),
      );
      return {
        ...stored,
        relays: Object.fromEntries(listed),
        others: withOthers(stored, parts, this.#ports.now()),
      };
    });
  }
}
