// How to be a light guest on servers that volunteers run.
import type { RelayState } from './state';

/** At a `look` the player has come, at a `pause` sits still, at a `leave` has gone, and with `now` has asked. */
export type Call = 'look' | 'pause' | 'leave' | 'now';

const MINUTE = 60_000;
const LOOK_REST_MS = 3000;
const POLL_MS = 60 * MINUTE;
/** One relay is known to ban an address after about six quick writes. */
const WRITE_GAPS_MS = [4000, 8000, 32_000];
/** A player who sits still will mostly play on, and leaving brings a write of its own. */
const PAUSE_GAP_MS = 30 * MINUTE;
const BACK_OFF_MS = { first: 30_000, longest: 60 * MINUTE };

export const UNTRIED: RelayState = { lastTry: 0, writes: [] };

/** A clock that was put back counts as time passed. */
const left = (ms: number, since: number | undefined, now: number): number =>
  since === undefined ? 0 : Math.max(0, ms - Math.abs(now - since));

export function waitToWrite({ writes }: RelayState, call: Call, now: number): number {
  if (call === 'look') return Infinity;
  if (call === 'pause') return left(PAUSE_GAP_MS, writes.at(0), now);
  return Math.max(...WRITE_GAPS_MS.map((gap, n) => left(gap, writes.at(n), now)));
}

export const afterWrite = ({ writes }: RelayState, now: number): number[] =>
  [now, ...writes].slice(0, WRITE_GAPS_MS.length);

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
  const rest = failing ? Math.min(BACK_OFF_MS.first * 2 ** doublings, BACK_OFF_MS.longest) : 0;
  if (call === 'look') return left(Math.max(rest, LOOK_REST_MS), lastTry, now);
  const wait = Math.min(left(POLL_MS, lastTry, now), hasNews ? waitToWrite(state, call, now) : Infinity);
  return Math.max(wait, left(rest, lastTry, now));
}
