import type { Deal } from '@/lib/game/game';
import {
  difficultyOf,
  fullSlot,
  slotOf,
  type ModeId,
  type Score,
  type Slot,
  type Store,
} from '@/lib/progress';
import type { Difficulty } from '@/lib/rules/grades';
import type { VariantId } from '@/lib/rules/variants';
import { DAILY } from './daily';
import { FULL } from './full';
import type { Mode } from './mode';

export { dailyOf, dailyState, nextDaily, type DailyState } from './daily';

export const MODES: Record<ModeId, Mode> = { full: FULL, daily: DAILY };

export const modeOf = (deal: Deal): Mode => MODES[slotOf(deal).mode];

export const score: Score = (records, ending, moment) => modeOf(ending.game).score(records, ending, moment);

/** Has a deal wait in a slot that is empty, if its mode has one to give. */
export function keepDealReady(store: Store, slot: Slot): void {
  const { next } = MODES[slot.mode];
  if (next && !store.gameAt(slot)) void store.ensureDeal(slot, () => next(store, slot.variant));
}

/** A game in progress stays, and so does a deal that the player asked for by number. */
export function chooseDifficulty(store: Store, variant: VariantId, difficulty: Difficulty): void {
  void store.set(difficultyOf(variant), difficulty);
  keepDealReady(store, fullSlot(variant));
}
