// Endings, cut from the games that simulated players win.
import { automaticMoves } from '@/lib/rules/automatic';
import { DECK, rankOf, stepsUp, type Card } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { baseRank, foundationHeights } from '@/lib/rules/foundations';
import { positionsAlong } from '@/lib/rules/moves';
import { FOUNDATION, hasFaceDownCards, WASTE, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { Grader } from '@/lib/solver/players/grader';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { sightsFor } from '@/tools/solver/grading';
import { seededRandom } from '@/tools/solver/random';
import { DEFAULTS } from './appraise';

const GAMES_A_DEAL = 8;

/** So that every card can be read on a phone. */
const MOST = { piles: 9, inPile: 6, inWaste: 10 };

export const cardsLeft = (position: Position): number => DECK.length - position[FOUNDATION].length;

/** Where an emptied pile is of no more use, the others close up. */
function closedUp({ tableau, spaces }: Variant, position: Position): Position {
  if (spaces !== 'stay-empty') return position;
  const piles = tableau.map((pile) => position[pile]).filter((cards) => cards.length > 0);
  return { ...position, ...Object.fromEntries(tableau.map((pile, n) => [pile, piles[n] ?? []])) };
}

function isOpenEnding(variant: Variant, position: Position): boolean {
  const heights = variant.tableau.map((pile) => position[pile].length).filter(Boolean);
  return (
    !hasFaceDownCards(position) &&
    heights.length <= MOST.piles &&
    Math.max(...heights) <= MOST.inPile &&
    (position[WASTE] ?? []).length <= MOST.inWaste &&
    // A base card is the one that Safe could send up at the cost of a move.
    foundationHeights(variant, position).every(Boolean) &&
    automaticMoves(variant, position, DEFAULTS).length === 0
  );
}

/** The same for endings that differ only in their suits, their base rank or the order of their piles. */
export function shapeOf(variant: Variant, position: Position): string {
  const stepOf = (card: Card): string => stepsUp(baseRank(variant, position), rankOf(card)).toString(13);
  const piles = variant.tableau.map((pile) => position[pile].map(stepOf).join('')).sort();
  return [...piles, (position[WASTE] ?? []).map(stepOf).join('')].join();
}

/** Each position of a deal's wins that has from `fewest` to `most` cards, all in sight, and nothing to go up by itself. */
export function endingsOf(id: VariantId, deal: number, fewest: number, most: number): Position[] {
  const [variant, sights] = [VARIANTS[id], sightsFor(id)];
  const dealt = dealPosition(variant, deal);
  const endings = new Map<string, Position>();
  for (let game = 0; game < GAMES_A_DEAL; game++) {
    const player = new Grader(
      puzzleOf(variant, dealt),
      sights[game % sights.length],
      seededRandom(deal, game),
    );
    for (const position of positionsAlong(variant, dealt, player.play() ?? [])) {
      const isSized = cardsLeft(position) >= fewest && cardsLeft(position) <= most;
      if (isSized && isOpenEnding(variant, position))
        endings.set(shapeOf(variant, position), closedUp(variant, position));
    }
  }
  return [...endings.values()];
}
