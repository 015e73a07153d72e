import { isFromNewerVersion } from '@/lib/progress/records/kinds';
import { isLiveRoute, passedKey, type Route } from '@/lib/progress/records/local-records';
import type { Items } from '@/lib/progress/records/ports';
import type { Records } from '@/lib/progress/records/records';
import { fingerprint, fitsIn } from '@/lib/progress/records/values';

// Records from a newer version cannot be merged here, only carried. Whichever route last changed one is believed,
// so that this device never answers a newer device's write with an older value.

/** As much as the whole of browser sync holds. */
const MOST_CHARACTERS = 102_400;

export const newerIn = (items: Items): Items =>
  Object.fromEntries(
    Object.entries(items).filter(
      ([key, value]) =>
        isFromNewerVersion(key) && value !== null && value !== undefined && fitsIn(value, MOST_CHARACTERS),
    ),
  );

/** Notes that a route now holds these. */
export function notePassed(records: Records, route: Route, items: Items): void {
  const prints = Object.entries(newerIn(items)).map(([key, value]) => [key, fingerprint(value)] as const);
  if (prints.length > 0)
    records.set(passedKey(route), { ...records.get(passedKey(route)), ...Object.fromEntries(prints) });
}

/** A backup or a pasted text may be of any age, so it only fills gaps. */
export function keepNewer(records: Records, copy: Items, route: Route): void {
  const isLive = isLiveRoute(route);
  for (const [key, value] of Object.entries(newerIn(copy))) {
    const hasChanged = isLive && records.get(passedKey(route))?.[key] !== fingerprint(value);
    if (hasChanged || records.raw(key) === undefined) records.setRaw(key, value);
  }
  if (isLive) notePassed(records, route, copy);
}
