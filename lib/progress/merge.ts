import * as games from './games';
import { isNewer, isOlder, isShared, isVersioned, kindOf } from './kinds';
import { migrate } from './migrate';
import { foldToFit } from './results';
import { newlyLeftOut, rowIn, settleRow } from './shortcuts';
import {
  ARRIVAL_KEY,
  canBeCarried,
  fingerprint,
  isLiveRoute,
  isSame,
  isValid,
  keepNewer,
  notePassed,
  notify,
  passedKey,
  quarantine,
  stampAfter,
} from './storage';
import type { Items, Records, Route } from './storage';

const only = (items: Items, isWanted: (key: string, value: unknown) => boolean): Items =>
  Object.fromEntries(Object.entries(items).filter(([key, value]) => isWanted(key, value)));

/** The valid records that sync. */
export const sharedIn = (records: Records): Items =>
  Object.fromEntries(records.all('v').filter(([key]) => isShared(key)));

export const newerIn = (items: Items): Items =>
  only(items, (key, value) => isNewer(key) && canBeCarried(value));

/** All that this device has to give another: its shared records, and those that it carries for a newer version. */
export function offer(records: Records): Items {
  for (const [, current] of records.all<games.CurrentGame>(games.GAME_PREFIX))
    games.rememberOwnStamps(records, current);
  const carried = newerIn(Object.fromEntries(records.keys('v').map((key) => [key, records.raw(key)])));
  return { ...sharedIn(records), ...carried };
}

/** Merges records of today's format. Says how many of them were damaged. */
export function mergeRecords(records: Records, copy: Items, now: number): number {
  const news = Object.keys(copy).filter((key) => !isSame(copy[key], records.get(key)));
  const keys = news.filter((key) => isValid(kindOf(key), copy[key]));
  const isGame = (key: string): boolean => key.startsWith(games.GAME_PREFIX);
  for (const key of keys.filter((each) => !isGame(each))) {
    const own = records.get(key) ?? copy[key];
    records.set<object>(key, (kindOf(key)!.merge?.(own, copy[key], now) ?? own) as object);
  }
  // Games come last, because the results have a say in which is set aside.
  for (const key of keys.filter(isGame)) games.mergeGame(records, copy[key] as games.CurrentGame, now);
  if (keys.length > 0) foldToFit(records);
  return news.length - keys.length;
}

/** Converts older records and merges them. Says how many of them were damaged. */
export function mergeOlder(records: Records, older: Items, now: number): number {
  const valid = only(older, (key, value) => isValid(kindOf(key), value));
  const { records: converted, kept } = migrate(valid);
  const damaged = mergeRecords(records, converted, now);
  for (const aside of kept.asides) games.addAside(records, aside);
  for (const finished of kept.finished) games.addToHistory(records, finished);
  return damaged + Object.keys(older).length - Object.keys(valid).length;
}

/** Merges in another copy of the shared records, which may hold anything. Says how many it could not use. */
export function mergeInto(
  records: Records,
  copy: Items,
  route: Route,
  now: number,
): { damaged: number; newer: number } {
  const [before, row] = [sharedIn(records), rowIn(records)];
  let damaged = mergeRecords(records, only(copy, isShared), now);

  // Older records stay in a route until it needs their room, so they are converted only when they have changed.
  const older = only(copy, (key) => isVersioned(key) && isOlder(key));
  const sound = only(older, (_, value) => canBeCarried(value));
  if (Object.keys(older).length > 0 && records.get(passedKey(route))?.older !== fingerprint(sound)) {
    damaged += mergeOlder(records, older, now);
    notePassed(records, route, { older: sound });
  }
  keepNewer(records, newerIn(copy), route);
  const newer = Object.keys(copy).filter(isNewer).length;
  if (newer > 0) notify(records, 'newer');
  // The answer to a file or a paste names them itself.
  if (newlyLeftOut(row, settleRow(records)).length > 0 && isLiveRoute(route)) notify(records, 'shortcuts');
  if (!isSame(before, sharedIn(records)))
    records.set(ARRIVAL_KEY, {
      stamp: stampAfter(records.get(ARRIVAL_KEY)?.stamp ?? 0, now),
      at: now,
      route,
    });
  quarantine(records);
  return { damaged, newer };
}
