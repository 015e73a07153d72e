import type { CurrentGame } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { INSTALL_KEY, OWN_STAMPS_KEPT, ownStampsKey } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { stampOf, type Mark } from '@/lib/progress/records/version';

// A restored or copied profile plays under a name that other play has used too. A higher stamp then no longer
// proves that one game followed from another, so each install remembers the stamps that it can answer for.

export function trusts(records: Records, slot: Slot, [origin, stamp]: Mark): boolean {
  if (origin !== records.get(INSTALL_KEY)?.origin) return true;
  const stamps = records.get(ownStampsKey(slot)) ?? [];
  return stamps.includes(stamp) || (stamps.length === OWN_STAMPS_KEPT && stamp < stamps[0]);
}

export function answerFor(records: Records, slot: Slot, { seen, trail }: CurrentGame): void {
  const origin = records.get(INSTALL_KEY)?.origin;
  const own = origin ? [seen, trail].flatMap((marks) => stampOf(marks, origin) ?? []) : [];
  if (own.length === 0) return;
  const stamps = new Set([...(records.get(ownStampsKey(slot)) ?? []), ...own]);
  records.set(ownStampsKey(slot), [...stamps].sort((a, b) => a - b).slice(-OWN_STAMPS_KEPT));
}

/** Must be called before the games leave this device. */
export function answerForGames(records: Records): void {
  for (const slot of SLOTS) {
    const current = records.get(gameKey(slot));
    if (current) answerFor(records, slot, current);
  }
}
