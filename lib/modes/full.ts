import { pickDeal } from '@/lib/deals/pick';
import { newGame, type Game } from '@/lib/game/game';
import { addResult, difficultyOf, fullSlot, type Store } from '@/lib/progress';
import type { Mode } from './mode';

const WINS_TO_MOVE_UP = 5;

/** Whether a win is the moment to offer Medium, which is done once. */
export function hasOutgrownEasy(store: Store, { variant, grade, assisted }: Game): boolean {
  const { won, helped } = store.stats(variant).groups.easy;
  const isOnEasy = grade === 'easy' && store.settings[difficultyOf(variant)] === 'easy';
  return isOnEasy && !assisted && won - helped >= WINS_TO_MOVE_UP && !store.settings.offeredMedium;
}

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
