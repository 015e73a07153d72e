import { mergeRecords } from '@/lib/progress/merge/merge';
import { setAside } from '@/lib/progress/merge/set-aside';
import { waitingKey } from '@/lib/progress/records/first-frame-keys';
import type { Records } from '@/lib/progress/records/records';
import { converted, currentGameOf } from './convert';
import {
  OLD_ASIDE_KEYS,
  OLD_NOTICES_KEY,
  OLD_SLOTS,
  oldWaitingKey,
  RETIRED_KEYS,
  storedGameOf,
} from './retired';

/** Moves whatever the first release left on this device to today's keys. */
export function upgrade(records: Records, now: number): void {
  const keys = records.keys().filter((key) => RETIRED_KEYS.has(key) && records.raw(key) !== undefined);
  if (keys.length === 0) return;
  const old = Object.fromEntries(keys.map((key) => [key, records.get(key)]));
  mergeRecords(records, converted(records, old, now), now);

  for (const slot of OLD_SLOTS) {
    const game = records.get(oldWaitingKey(slot));
    if (game) records.set(waitingKey(slot), { game: storedGameOf(game) });
  }
  const notices = records.get(OLD_NOTICES_KEY) ?? [];
  const asides = OLD_ASIDE_KEYS.flatMap((key) => records.get(key) ?? []);
  for (const { at, slot, current } of asides) {
    const announced = notices.some(
      ({ subject, dismissed }) => subject.deal === current.game.deal && !dismissed,
    );
    setAside(records, { stamp: at, slot, current: currentGameOf(current, at), announced });
  }
  for (const key of keys) records.set(key, undefined);
}
