import * as v from 'valibot';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { GameId } from '@/lib/progress/records/ledger';
import type { Records } from '@/lib/progress/records/records';
import { isSlot, type Slot } from '@/lib/progress/records/slots';
import { Count } from '@/lib/progress/records/values';
import { spend } from './commands';

// A closing page does not live to take the lock and save. It leaves a note of its game's time for another to add.
const ClosingTime = v.object({ slot: v.custom<Slot>(isSlot), id: GameId, elapsed: Count });
export type ClosingTime = v.InferOutput<typeof ClosingTime>;

export function unsavedTime(records: Records, slot: Slot): ClosingTime | undefined {
  const current = records.changes.has(gameKey(slot)) ? records.get(gameKey(slot)) : undefined;
  return current && { slot, id: current.id, elapsed: current.game.elapsed };
}

/** Harmless twice, and if the page did save its time. */
export function addClosingTime(records: Records, note: unknown): void {
  if (!v.is(ClosingTime, note)) return;
  const { slot, id, elapsed } = note;
  spend(records, slot, id, elapsed - (records.get(gameKey(slot))?.game.elapsed ?? 0));
}
