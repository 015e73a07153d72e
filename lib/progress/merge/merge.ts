import type { CurrentGame } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { isFromNewerVersion, isShared, isVersioned, kindOf } from '@/lib/progress/records/kinds';
import { ARRIVAL_KEY, isLiveRoute, type Route } from '@/lib/progress/records/local-records';
import type { Items } from '@/lib/progress/records/ports';
import { isValid, type Records } from '@/lib/progress/records/records';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { ledgerPrefix } from '@/lib/progress/records/stored-ledger';
import { isSame, stampAfter } from '@/lib/progress/records/values';
import { converted } from '@/lib/progress/release1/convert';
import { newlyLeftOut, rowIn, settleRow } from '@/lib/progress/shortcuts/row';
import { knownEnding } from '@/lib/progress/stats/results';
import { tidyLedgers } from '@/lib/progress/stats/tidy';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { contest } from './contest';
import { keepNewer, newerIn } from './newer';
import { notify, quarantine } from './notices';
import { answerFor, answerForGames, trusts } from './own-marks';
import { displace, putAway } from './set-aside';

/** The valid records that sync. */
export const sharedIn = (records: Records): Items =>
  Object.fromEntries(records.all('v').filter(([key]) => isShared(key)));

/** All that this device has to give another: its shared records, and those that it carries for a newer version. */
export function offer(records: Records): Items {
  answerForGames(records);
  const carried = newerIn(Object.fromEntries(records.keys('v').map((key) => [key, records.raw(key)])));
  return { ...sharedIn(records), ...carried };
}

function mergeGame(records: Records, slot: Slot, incoming: CurrentGame, now: number): void {
  const { kept, loser, fate } = contest(records.get(gameKey(slot)) ?? incoming, incoming, {
    now,
    trusts: (mark) => trusts(records, slot, mark),
    endingOf: (id) => knownEnding(records, slot.variant, id),
  });
  records.set(gameKey(slot), kept);
  answerFor(records, slot, incoming);
  if (fate === 'put-away') putAway(records, slot, loser, now);
  if (fate === 'displaced') displace(records, slot, loser, now);
}

/** Merges records of today's format, and passes over any that is not valid. */
export function mergeRecords(records: Records, copy: Items, now: number): void {
  const keys = Object.keys(copy).filter(
    (key) => kindOf(key) && !isSame(copy[key], records.get(key)) && isValid(key, copy[key]),
  );
  for (const key of keys) {
    const merge = kindOf(key)?.merge;
    if (merge) records.set<object>(key, merge(records.get(key) ?? copy[key], copy[key], now) as object);
  }
  for (const variant of VARIANT_IDS) {
    if (keys.some((key) => key.startsWith(ledgerPrefix(variant)))) tidyLedgers(records, variant);
  }
  // Games come last, because the results have a say in which is set aside.
  for (const slot of SLOTS.filter((each) => keys.includes(gameKey(each)))) {
    mergeGame(records, slot, copy[gameKey(slot)] as CurrentGame, now);
  }
}

const only = (items: Items, isWanted: (key: string) => boolean): Items =>
  Object.fromEntries(Object.entries(items).filter(([key]) => isWanted(key)));

/** Merges in another copy of the shared records, which may hold anything. Says how many it could not use. */
export function mergeInto(
  records: Records,
  copy: Items,
  route: Route,
  now: number,
): { damaged: number; newer: number } {
  const before = sharedIn(records);
  const row = rowIn(records);
  const synced = only(copy, isVersioned);
  const shared = only(synced, isShared);
  mergeRecords(records, shared, now);
  mergeRecords(records, converted(records, synced, now, route), now);
  keepNewer(records, synced, route);
  // The answer to a file or a paste names them itself.
  if (newlyLeftOut(row, settleRow(records)).length > 0 && isLiveRoute(route)) notify(records, 'shortcuts');
  if (!isSame(before, sharedIn(records))) {
    records.set(ARRIVAL_KEY, {
      stamp: stampAfter(records.get(ARRIVAL_KEY)?.stamp ?? 0, now),
      at: now,
      route,
    });
  }
  const keys = Object.keys(synced);
  const newer = keys.filter(isFromNewerVersion).length;
  if (newer > 0) notify(records, 'newer');
  quarantine(records);
  const isDamaged = (key: string): boolean => !isSame(copy[key], before[key]) && !isValid(key, copy[key]);
  return { damaged: keys.filter((key) => kindOf(key) && isDamaged(key)).length, newer };
}
