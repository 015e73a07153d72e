// Records from a newer version cannot be merged here, only carried. Whichever route last changed one is believed,
// so that this device never answers a newer device's write with an older value.
import * as v from 'valibot';
import { kind, type Kinds } from './kind';
import { isLiveRoute, type Route } from './notices';
import type { Items, Key } from './ports';
import type { Records } from './records';
import { fingerprint, fitsIn } from './values';

/** As much as the whole of browser sync holds. */
const MOST_CHARACTERS = 102_400;

/** Fingerprints of what a route held when it was last met. */
export const passedKey = (route: Route): Key<Record<string, number>> => `local/v2/passed/${route}`;
export const PASSED_KINDS: Kinds = [[/^local\/v2\/passed\/\w+$/, kind(v.record(v.string(), v.number()))]];

/** Notes that a route now holds these. */
export function notePassed(records: Records, route: Route, items: Items): void {
  const prints = Object.entries(items).map(([key, value]) => [key, fingerprint(value)] as const);
  if (prints.length > 0 && isLiveRoute(route))
    records.set(passedKey(route), { ...records.get(passedKey(route)), ...Object.fromEntries(prints) });
}

export const canBeCarried = (value: unknown): boolean =>
  value !== null && value !== undefined && fitsIn(value, MOST_CHARACTERS);

/** A backup or a pasted text may be of any age, so it only fills gaps. */
export function keepNewer(records: Records, newer: Items, route: Route): void {
  for (const [key, value] of Object.entries(newer)) {
    const hasChanged = isLiveRoute(route) && records.get(passedKey(route))?.[key] !== fingerprint(value);
    if (hasChanged || records.raw(key) === undefined) records.setRaw(key, value);
  }
  notePassed(records, route, newer);
}
