import { aRank, rankAbove, rankOf, stepsUp, type Rank } from '@/lib/rules/cards';
import { FOUNDATION, isWon, topCard, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

const TABLEAU = [...'abcdefghijklm'];

/** With this many left, each rank stands once and none wraps round, so no card is of use as a support. */
const ENDING = 12;

const needed = (position: Position): Rank => rankAbove('A', position[FOUNDATION].length);

export const fourLeafClovers: Variant<'four-leaf-clovers'> = {
  id: 'four-leaf-clovers',
  name: 'Four Leaf Clovers',
  tableau: TABLEAU,
  arrangements: [
    { style: 'rows', grid: ['x', 'abcdefghijklm'], fan: 'down', room: [2, 8] },
    { style: 'rows', grid: ['x', 'abcdefg', 'hijklm'], fan: 'down', room: [1.3, 3] },
  ],

  deal: (deck) => ({
    ...Object.fromEntries(TABLEAU.map((pile, index) => [pile, deck.filter((_, n) => n % 13 === index)])),
    [FOUNDATION]: [],
  }),

  foundations: (position) => [
    isWon(position)
      ? { cards: position[FOUNDATION] }
      : { cards: position[FOUNDATION], needs: { rank: needed(position) } },
  ],

  refusal(position, [, to], card) {
    const rank = rankOf(card);
    if (to === FOUNDATION) {
      return rank === needed(position) ? undefined : `The foundation needs ${aRank(needed(position))} next`;
    }
    const below = topCard(position, to);
    if (!below) return 'An emptied pile stays empty';
    const steps = stepsUp(rank, rankOf(below));
    if (steps !== 1 && steps !== 12) {
      return `Piles build up or down by one, so ${aRank(rank)} cannot go on ${aRank(rankOf(below))}`;
    }
  },

  autoMove(position, fitting, mode) {
    const applies = mode === 'always' || 52 - position[FOUNDATION].length <= ENDING;
    return applies && fitting.length === 1 ? fitting[0] : undefined;
  },
};
