import { DECK, rankAbove, RANKS, SUITS, type Card, type Rank } from './cards';
import { buildingRefusal } from './refusal';
import type { Variant } from './variant';

/** Why Safe auto-move leaves a card that fits. docs/solver.md says which parts are proved and which are measured. */
export type Wait = 'lower-rank' | 'bridge' | 'fill' | 'ending';

/** In numbers, for the solver's sake. Suits and the foundations' heights are in the order of `SUITS`. */
type SafeRule = (
  aboveBase: number,
  suit: number,
  heights: ArrayLike<number>,
  bringsFill: boolean,
  tight: boolean,
) => Wait | undefined;

const LAST = RANKS.length - 1;
/** The earliest that a real game was found to need a bridge or a later fill is with 13 cards in the stock. */
const LOW_STOCK = 16;
/** Real games have needed a bridge with one space. */
const ENOUGH_SPACES = 2;

/** Only then does a card wait as a bridge or for a fill. */
export const isTight = (stock: number, spaces: number): boolean =>
  stock <= LOW_STOCK && spaces < ENOUGH_SPACES;

/** For a base card: the suits of the last rank that go on it, and those of the second rank that it goes on. */
function neighboursOf(variant: Variant, base: Rank, suit: number): { over: number[]; under: number[] } {
  const card = (aboveBase: number, of: number): Card => `${rankAbove(base, aboveBase)}${SUITS[of]}`;
  const suits = [...SUITS.keys()];
  return {
    over: suits.filter((other) => !buildingRefusal(variant, base, card(LAST, other), card(0, suit))),
    under: suits.filter((other) => !buildingRefusal(variant, base, card(0, suit), card(1, other))),
  };
}

export function safeRule(variant: Variant, base: Rank): SafeRule {
  const { safe, cardsPerPile } = variant;
  if (safe !== 'once-lower-ranks-are-played')
    return (_aboveBase, _suit, heights) => (DECK.length - heights[0] > safe.lastCards ? 'ending' : undefined);

  const neighbours: ReturnType<typeof neighboursOf>[] = [];
  function mayBridge(suit: number, heights: ArrayLike<number>): boolean {
    const { over, under } = (neighbours[suit] ??= neighboursOf(variant, base, suit));
    // With no card to lie on, it holds nothing that the space it would leave cannot.
    const mayLieOnACard = cardsPerPile > 1 || under.some((other) => heights[other] <= 1);
    return mayLieOnACard && over.some((other) => heights[other] <= LAST);
  }

  return (aboveBase, suit, heights, bringsFill, tight) => {
    for (let other = 0; other < heights.length; other++) if (heights[other] < aboveBase) return 'lower-rank';
    if (!tight) return undefined;
    if (aboveBase === 0 && mayBridge(suit, heights)) return 'bridge';
    return bringsFill ? 'fill' : undefined;
  };
}
