import { pickDeal } from '@/lib/deals/pick';
import { newGame, type Game } from '@/lib/game/game';
import { difficultyOf } from '@/lib/progress/records/settings';
import { ordinary } from '@/lib/progress/records/slots';
import type { Store } from '@/lib/progress/store/store';
import type { Difficulty } from '@/lib/rules/grades';
import type { VariantId } from '@/lib/rules/variants';

export function freshGame(store: Store, variant: VariantId): Game {
  const difficulty = store.settings[difficultyOf(variant)];
  const picked = pickDeal(variant, difficulty, store.recentDeals(variant), store.ports.random);
  return newGame({ variant, ...picked }, store.settings);
}

/** Has a deal wait in a variant's ordinary slot, unless a game is already there. */
export function keepDealReady(store: Store, variant: VariantId): void {
  const slot = ordinary(variant);
  if (!store.gameAt(slot)) void store.ensureDeal(slot, () => freshGame(store, variant));
}

/** A game in progress stays, and so does a deal that the player asked for by number. */
export function chooseDifficulty(store: Store, variant: VariantId, difficulty: Difficulty): void {
  void store.set(difficultyOf(variant), difficulty);
  keepDealReady(store, variant);
}
