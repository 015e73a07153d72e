// How to be a light guest on servers that volunteers run.
import type { RelayState } from './state';

/** At a `look` the player has come, at a `pause` sits still, at a `leave` has gone, and with `now` has asked. */
export type Call = 'look' | 'pause' | 'leave' | 'now';

const MINUTE = 60_000;
const LOOK_REST_MS = 2000;
const POLL_MS = 60 * MINUTE;
/** One relay is known to ban an address after about six quick writes. */
const WRITE_GAPS_MS = [4000, 8000, 32_000];
/** However much is played, writes come no faster than one in `refillMs` once so many have been made. */
const ALLOWANCE = { writes: 60, refillMs: 20 * MINUTE };
/** A player who sits still will mostly play on, and leaving brings a write of its own. */
const PAUSE_GAP_MS = 30 * MINUTE;
const BACK_OFF_MS = { first: 30_000, longest: 60 * MINUTE };

export const UNTRIED: RelayState = { lastTry: 0, writes: [], spent: 0 };

/** A clock that was put back counts as time passed. */
const left = (ms: number, since: number | undefined, now: number): number =>
  since === undefined ? 0 : Math.max(0, ms - Math.abs(now - since));

export function waitToWrite({ writes, spent }: RelayState, call: Call, now: number): number {
  if (call === 'look') return Infinity;
  const gaps = call === 'pause' ? [PAUSE_GAP_MS] : WRITE_GAPS_MS;
  const overspent = call === 'now' ? 0 : spent - (ALLOWANCE.writes - 1) * ALLOWANCE.refillMs;
  return Math.max(left(overspent, writes.at(0), now), ...gaps.map((gap, n) => left(gap, writes.at(n), now)));
}

export const afterWrite = (state: RelayState, now: number): RelayState => ({
  ...state,
  writes: [now, ...state.writes].slice(0, WRITE_GAPS_MS.length),
  spent: left(state.spent, state.writes.at(0), now) + ALLOWANCE.refillMs,
});

interface Situation {
  call: Call;
  now: number;
  /** Whether this device has anything that the relay is not known to hold. */
  hasNews: boolean;
  /** If no relay can be reached, the fault is likely here, and may be over at any moment. */
  isOffline: boolean;
}

/** Milliseconds until a relay should be visited, which may be never. */
export function waitToVisit(state: RelayState, { call, now, hasNews, isOffline }: Situation): number {
  if (call === 'now') return 0;
  const { lastTry, failing } = state;
  const doublings = isOffline ? 0 : (failing?.count ?? 0) - 1;
  const rest = Math.min(BACK_OFF_MS.first * 2 ** doublings, BACK_OFF_MS.longest);
  const forNews = hasNews ? waitToWrite(state, call, now) : Infinity;
  const wait =
    call === 'look' ? left(LOOK_REST_MS, lastTry, now) : Math.min(left(POLL_MS, lastTry, now), forNews);
  return Math.max(wait, left(rest, failing?.at, now));
}
