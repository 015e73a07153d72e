import { aRank, rankAbove, rankName, rankOf, stepsUp, suitName, suitOf, SUITS } from '@/lib/rules/cards';
import type { Card, Rank, Suit } from '@/lib/rules/cards';
import { FOUNDATION, STOCK, topCard, WASTE, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

const CROSS = [...'abcde'];

const baseRank = (position: Position): Rank => rankOf(position[FOUNDATION][0]);

const homeIn = (position: Position, suit: Suit): Card[] =>
  position[FOUNDATION].filter((card) => suitOf(card) === suit);

const neededIn = (position: Position, suit: Suit): Rank =>
  rankAbove(baseRank(position), homeIn(position, suit).length);

function foundationRefusal(position: Position, card: Card): string | undefined {
  const suit = suitOf(card);
  const needed = neededIn(position, suit);
  return rankOf(card) === needed ? undefined : `The ${suitName(suit)} need the ${rankName(needed)} next`;
}

function crossRefusal(position: Position, card: Card, below: Card): string | undefined {
  if (stepsUp(rankOf(card), rankOf(below)) !== 1) {
    return `Piles build down by one, so ${aRank(rankOf(card))} cannot go on ${aRank(rankOf(below))}`;
  }
  if (rankOf(card) === 'K' && baseRank(position) === 'A') {
    return 'Aces are the base, so a King cannot go on an Ace';
  }
}

/** Nothing is left to build on a card once every card of the rank below it is home. */
function isSafe(position: Position, card: Card): boolean {
  const height = stepsUp(baseRank(position), rankOf(card));
  return SUITS.every((suit) => homeIn(position, suit).length >= height);
}

export const fourSeasons: Variant<'four-seasons'> = {
  id: 'four-seasons',
  name: 'Four Seasons',
  tableau: CROSS,
  arrangements: [
    { style: 'cross', grid: ['sxax', 'wbcd', '#xex'], fan: 'across', room: [1.15, 1.7] },
    { style: 'cross', grid: ['sxax', 'wbcd', '#xex'], fan: 'down', room: [1.3, 2] },
    { style: 'rows', grid: ['sw#xxxx', 'abcde'], fan: 'down', room: [1.5, 8] },
    // The top row wraps in a window as tall and narrow as a phone's.
    { style: 'rows', grid: ['sw#', 'xxxx', 'abcde'], fan: 'down', room: [3.5, 8] },
  ],

  deal: (deck) => ({
    ...Object.fromEntries(CROSS.map((pile, index) => [pile, [deck[index]]])),
    [STOCK]: deck.slice(6).reverse(),
    [WASTE]: [],
    [FOUNDATION]: [deck[5]],
  }),

  foundations(position) {
    const first = suitOf(position[FOUNDATION][0]);
    return [first, ...SUITS.filter((suit) => suit !== first)].map((suit) => {
      const cards = homeIn(position, suit);
      return cards.length === 13 ? { cards } : { cards, needs: { rank: neededIn(position, suit), suit } };
    });
  },

  refusal(position, [from, to], card) {
    if (to === STOCK) return 'Cards never go back to the stock';
    if (to === WASTE) return from === STOCK ? undefined : 'Only the stock deals to the waste';
    const below = topCard(position, to);
    if (!below) return undefined;
    if (from === STOCK) return 'A stock card goes to the waste or into a space';
    return to === FOUNDATION ? foundationRefusal(position, card) : crossRefusal(position, card, below);
  },

  autoMove: (position, fitting, mode) =>
    fitting.find(([from]) => mode === 'always' || isSafe(position, position[from].at(-1)!)),
};
