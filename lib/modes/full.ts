import { pickDeal } from '@/lib/deals/pick';
import { newGame } from '@/lib/game/game';
import { addResult, difficultyOf, fullSlot } from '@/lib/progress';
import type { Mode } from './mode';

/** One deal after another, at the difficulty that the player has chosen. */
export const FULL: Mode = {
  next(store, variant) {
    const difficulty = store.settings[difficultyOf(variant)];
    const picked = pickDeal(variant, difficulty, store.recentDeals(fullSlot(variant)), store.ports.random);
    return newGame({ variant, ...picked }, store.settings);
  },
  countsLeaving: true,
  score: (records, { game, result }, moment) =>
    addResult(records, game.variant, { ...result, group: game.grade ?? 'any' }, moment),
  streak: (store, variant) => store.stats(variant).currentStreak,
};
