import { pickDeal } from '@/lib/deals/pick';
import { newGame, type Deal, type Game } from '@/lib/game/game';
import type { Store } from '@/lib/progress/store';
import type { Difficulty } from '@/lib/rules/grades';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';

export const isSameDeal = (a: Deal, b: Deal): boolean =>
  a.variant === b.variant && a.deal === b.deal && a.daily === b.daily;

export function freshGame(store: Store, variant: VariantId): Game {
  const picked = pickDeal(variant, store.settings.difficulty, store.recentDeals(variant), Math.random);
  return newGame({ variant, ...picked }, store.settings);
}

/** Has a deal wait in a variant's ordinary slot, unless a game is already there. */
export function keepDealReady(store: Store, variant: VariantId): void {
  const slot = { variant, daily: false };
  if (!store.gameAt(slot)) void store.ensureDeal(slot, () => freshGame(store, variant));
}

/** A game in progress stays, but a deal that nobody has touched is swapped for one of the new grade. */
export function chooseDifficulty(store: Store, difficulty: Difficulty): void {
  void store.set('difficulty', difficulty);
  for (const variant of VARIANT_IDS) {
    const slot = { variant, daily: false };
    if (store.gameAt(slot)?.started === false) void store.deal(slot, freshGame(store, variant));
  }
}
