import type { CurrentGame } from '@/lib/progress/records/current-game';
import { gameKey, settingKey } from '@/lib/progress/records/first-frame-keys';
import type { Key } from '@/lib/progress/records/key';
import { isLiveRoute, type Route } from '@/lib/progress/records/local-records';
import type { Items } from '@/lib/progress/records/ports';
import { isValid, type Records } from '@/lib/progress/records/records';
import { isSameSlot, type Slot } from '@/lib/progress/records/slots';
import { plus } from '@/lib/progress/records/values';
import { marksOf, stampOf } from '@/lib/progress/records/version';
import { placeOf } from './ledger';
import {
  OLD_FIELDS,
  OLD_SLOTS,
  oldGameKey,
  oldSettingKey,
  storedGameOf,
  type OldCurrent,
  type OldSetting,
} from './retired';

/** Its settings did not say who changed them, so they all pass for one install's. */
const OLD_ORIGIN = 'release1';

export function currentGameOf({ id, trail, left, game }: OldCurrent, at: number): CurrentGame {
  const marks = marksOf(trail[0], trail);
  return { id, at, since: at, seen: marks, trail: marks, left, game: storedGameOf(game) };
}

/** That release did not note when a game was played, so the time is worked out from what it did note. */
function playedAt(records: Records, slot: Slot, old: OldCurrent, lastPlayed?: OldSetting): number {
  const begun = records.get(placeOf(slot.variant, old.id).key)?.stamp ?? 0;
  const turnedTo = lastPlayed && isSameSlot(lastPlayed.value as Slot, slot) ? lastPlayed.stamp : 0;
  return Math.max(plus(begun, old.game.elapsed), turnedTo);
}

/** The first release's games and settings in a copy, as today's records. Its ledger must be merged first. */
export function converted(records: Records, copy: Items, now: number, route?: Route): Items {
  const valid = <Value>(key: Key<Value>): Value | undefined =>
    isValid(key, copy[key]) ? (copy[key] as Value) : undefined;
  const items: Items = {};
  for (const field of OLD_FIELDS) {
    const old = valid(oldSettingKey(field));
    if (old) items[settingKey(field)] = { at: old.stamp, seen: [[OLD_ORIGIN, old.stamp]], value: old.value };
  }
  for (const slot of OLD_SLOTS) {
    const old = valid(oldGameKey(slot));
    if (!old) continue;
    const [origin, count] = old.trail[0];
    // Play that sync brings from a device heard from before was made since then.
    const isFresh =
      isLiveRoute(route) && (stampOf(records.get(gameKey(slot))?.seen ?? [], origin) ?? count) < count;
    const at = isFresh ? now : playedAt(records, slot, old, valid(oldSettingKey('lastPlayed')));
    items[gameKey(slot)] = currentGameOf(old, at);
  }
  return items;
}
