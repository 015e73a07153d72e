import { pickDeal } from '@/lib/deals/pick';
import { newGame, type Game } from '@/lib/game/game';
import { ordinary } from '@/lib/progress/records/slots';
import type { Store } from '@/lib/progress/store/store';
import type { Difficulty } from '@/lib/rules/grades';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';

export function freshGame(store: Store, variant: VariantId): Game {
  const picked = pickDeal(variant, store.settings.difficulty, store.recentDeals(variant), store.ports.random);
  return newGame({ variant, ...picked }, store.settings);
}

/** Has a deal wait in a variant's ordinary slot, unless a game is already there. */
export function keepDealReady(store: Store, variant: VariantId): void {
  const slot = ordinary(variant);
  if (!store.gameAt(slot)) void store.ensureDeal(slot, () => freshGame(store, variant));
}

/** A game in progress stays, but an untouched deal of the old difficulty is swapped for one of the new. */
export function chooseDifficulty(store: Store, difficulty: Difficulty): void {
  const old = store.settings.difficulty;
  void store.set('difficulty', difficulty);
  for (const variant of VARIANT_IDS) {
    const game = store.gameAt(ordinary(variant));
    const isOfOldKind = game?.started === false && (game.grade ?? 'any') === old;
    if (isOfOldKind) void store.deal(ordinary(variant), freshGame(store, variant));
  }
}
