// The door for sync and backups: all of this device's records, and ways to merge another copy into them.
import {
  ASIDE,
  decodeGame,
  FINISHED,
  inProgressAt,
  isPartOf,
  keptGamesIn,
  lookAt,
  mergeKeptGames,
} from './games';
import { openingSlot, resume, type Aside, type Finished, type Slot } from './games';
import { kindOf } from './kinds';
import { takeLeftovers } from './leftovers';
import { mergeInto, offer } from './merge';
import { listsIn } from './migrate';
import { outcomeOf, restoreResults } from './results';
import { restoreShortcuts, screenLinks, type LinkProblem } from './shortcuts';
import { isValid, quarantine, Records, type Items, type Moment, type Ports, type Route } from './storage';

export { isNewer, isOlder, isVersioned } from './kinds';
export { isLeftover } from './leftovers';
export { mergeInto, newerIn, offer } from './merge';
export { isResultsKey } from './results';
export { joinPieces, piecesBeyond, type Piece } from './results/pieces';
export { notePassed } from './storage';
export { changesBetween, type Changes } from './changes';

/** Runs `change` over all of this device's records under the lock, and saves what it did in one write. */
export function transact<Result>(
  { storage, lock, now }: Ports,
  change: (records: Records) => Result,
): Promise<Result> {
  return lock(async (confirm) => {
    const records = new Records(kindOf, new Map(Object.entries(await storage.get(null))));
    takeLeftovers(records, now());
    const result = change(records);
    quarantine(records);
    await confirm();
    if (records.changes.size > 0) await storage.set(Object.fromEntries(records.changes));
    return result;
  });
}

/** The records that sync, and lists of the games that do not. */
export interface Backup {
  records: Items;
  lists: Record<string, unknown[]>;
}

export const backupOf = (records: Records): Backup => ({
  records: offer(records),
  lists: { ...keptGamesIn(records) },
});

/** A backup, as the progress of a device that has nothing else, and what could not be used of it. */
export interface OpenBackup {
  progress: Records;
  unused: { damaged: number; newer: number };
  refused: LinkProblem[];
}

export function openBackup({ records, lists }: Backup, now: number): OpenBackup {
  const progress = new Records(kindOf, new Map());
  const { passed, refused } = screenLinks(records);
  const unused = mergeInto(progress, passed, 'backup', now);
  const listed = listsIn(lists);
  const asides = listed.asides.filter((each): each is Aside => isValid(ASIDE, each));
  const finished = listed.finished.filter(
    (each): each is Finished => isValid(FINISHED, each) && decodeGame((each as Finished).game) !== undefined,
  );
  mergeKeptGames(progress, { asides, finished });
  unused.damaged += listed.asides.length + listed.finished.length - asides.length - finished.length;
  return { progress, unused, refused };
}

export function mergeBackup(records: Records, backup: Records, route: Route, now: number): void {
  mergeInto(records, offer(backup), route, now);
  mergeKeptGames(records, keptGamesIn(backup));
}

/** Brings back the results and shortcuts of a merged backup that have been reset or removed since. */
export function restoreBackup(records: Records, backup: Records, moment: Moment): void {
  restoreResults(records, backup);
  restoreShortcuts(records, backup, moment);
}

/** Puts the game last played in a merged backup on this device's table, as far on as it is known, unless it was won. */
export function showGameOf(records: Records, backup: Records): Slot | undefined {
  const slot = openingSlot(backup);
  const brought = inProgressAt(backup, slot);
  if (!brought || outcomeOf(records, slot.variant, brought.id) === 'won') return undefined;
  const copies = [
    inProgressAt(records, slot) ?? [],
    keptGamesIn(records).asides.map(({ current }) => current),
  ].flat();
  const copy = copies.find((each) => isPartOf(brought, each)) ?? copies.find(({ id }) => id === brought.id);
  if (!copy) return undefined;
  resume(records, copy);
  lookAt(records, slot);
  return slot;
}
