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
import type { Automation } from '@/lib/rules/automatic';
import type { Difficulty } from '@/lib/rules/grades';
import type { VariantId } from '@/lib/rules/variants';
import { DAILY } from './daily';
import { FULL } from './full';
import { LESSON } from './lesson';
import type { Mode } from './mode';
import { QUICK } from './quick';

export { dailyOf, dailyState, dayStreak, nextDaily, type DailyState } from './daily';
export { hasOutgrownEasy } from './full';
export { lessonGame } from './lesson';
export { levelToDeal, quickGame } from './quick';

export const MODES: Record<ModeId, Mode> = { full: FULL, daily: DAILY, quick: QUICK, lesson: LESSON };

export const modeOf = (deal: Deal): Mode => MODES[slotOf(deal).mode];

export const score: Score = (records, ending, moment) => modeOf(ending.game).score(records, ending, moment);

/** The player's settings, as far as a game's mode follows them. */
export const automationIn = (deal: Deal, chosen: Automation): Automation =>
  modeOf(deal).automation?.(deal, chosen) ?? chosen;

/** Nothing if the slot can be dealt to at once. */
export const loadDeals = ({ mode, variant }: Slot): Promise<unknown> | undefined =>
  MODES[mode].load?.(variant);

/** Has a deal wait in a slot that is empty, if its mode has one to give. That is at once, unless it must be loaded. */
export function keepDealReady(store: Store, slot: Slot): void {
  const { next } = MODES[slot.mode];
  if (!next || store.gameAt(slot)) return;
  const deal = (): void => void store.ensureDeal(slot, () => next(store, slot.variant));
  // The player hears of a failure on asking for the deal.
  const loading = loadDeals(slot);
  if (loading) loading.then(deal, () => undefined);
  else deal();
}

/** A game in progress stays, and so does a deal that the player asked for by number. */
export function chooseDifficulty(store: Store, variant: VariantId, difficulty: Difficulty): void {
  void store.set(difficultyOf(variant), difficulty);
  keepDealReady(store, fullSlot(variant));
}
