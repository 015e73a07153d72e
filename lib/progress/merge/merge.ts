import type { CurrentGame } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { SHARED } from '@/lib/progress/records/key';
import { isFromNewerVersion, isShared, kindOf } from '@/lib/progress/records/kinds';
import { INSTALL_KEY, MERGED_KEY } from '@/lib/progress/records/local-records';
import type { Items } from '@/lib/progress/records/ports';
import { isValid, type Records } from '@/lib/progress/records/records';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { isSame, stampAfter } from '@/lib/progress/records/values';
import { wasWon } from '@/lib/progress/stats/stats';
import { contest } from './contest';
import { notify, quarantine } from './notices';
import { setAsideAndTell } from './set-aside';

/** The valid records that sync. */
export const sharedIn = (records: Records): Items => Object.fromEntries(records.all(SHARED));

function mergeGame(records: Records, slot: Slot, incoming: CurrentGame, now: number): void {
  const { variant } = slot;
  const { kept, displaced } = contest(records.get(gameKey(slot)) ?? incoming, incoming, {
    origin: records.get(INSTALL_KEY)?.origin,
    wasWon: (id) => wasWon(records, variant, id),
  });
  records.set(gameKey(slot), kept);
  if (displaced) setAsideAndTell(records, slot, displaced, now);
}

/** Merges in another copy of the shared records, which may hold anything. Says how many it had to pass over. */
export function mergeInto(records: Records, copy: Items, now: number): { damaged: number; newer: number } {
  const keys = Object.keys(copy);
  const different = keys.filter((key) => isShared(key) && !isSame(copy[key], records.get(key)));
  const valid = different.filter((key) => isValid(key, copy[key]));
  for (const key of valid) {
    const merge = kindOf(key)?.merge;
    if (merge) records.set<object>(key, merge(records.get(key) ?? copy[key], copy[key]) as object);
  }
  // Games come last, because the ledger has a say in which stays.
  for (const slot of SLOTS.filter((each) => valid.includes(gameKey(each)))) {
    mergeGame(records, slot, copy[gameKey(slot)] as CurrentGame, now);
  }
  const newer = keys.filter(isFromNewerVersion).length;
  if (newer > 0) notify(records, { kind: 'newer' });
  quarantine(records);
  if (records.edits > 0)
    records.set(MERGED_KEY, { stamp: stampAfter(records.get(MERGED_KEY)?.stamp ?? 0, now) });
  return { damaged: different.length - valid.length, newer };
}
