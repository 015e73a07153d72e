// An ending as one short line: its deal, its par, and its piles with a letter for each card. The waste comes last.
import { DECK, rankOf, RANKS, stepsUp, type Card } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { baseRank, foundationCount } from '@/lib/rules/foundations';
import { FOUNDATION, WASTE, type Pile, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** The end of a real deal, with no stock left. */
export interface Ending {
  deal: number;
  par: number;
  start: Position;
}

const pilesOf = ({ tableau, stock }: Variant): readonly Pile[] =>
  stock === 'none' ? tableau : [...tableau, WASTE];

export function endingToText(variant: Variant, { deal, par, start }: Ending): string {
  const piles = pilesOf(variant).map((pile) =>
    start[pile].map((card) => LETTERS[DECK.indexOf(card)]).join(''),
  );
  return [deal, par, ...piles].join(' ').trimEnd();
}

/** Every card that is not on the table, in an order in which they could have gone up. */
function foundationsBeside(variant: Variant, dealt: Position, left: readonly Card[]): Card[] {
  const gone = [...new Set([...dealt[FOUNDATION], ...DECK])].filter((card) => !left.includes(card));
  const lapOf = (card: Card): number =>
    foundationCount(variant) > 1 ? 0 : gone.filter((each) => rankOf(each) === rankOf(card)).indexOf(card);
  const placeOf = (card: Card): number =>
    lapOf(card) * RANKS.length + stepsUp(baseRank(variant, dealt), rankOf(card));
  return gone.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** A deal's position with only these piles left, and every other card on the foundations. */
export function endingOf(variant: Variant, deal: number, piles: Position): Position {
  const dealt = dealPosition(variant, deal);
  return {
    ...Object.fromEntries(Object.keys(dealt).map((pile) => [pile, piles[pile] ?? []])),
    [FOUNDATION]: foundationsBeside(variant, dealt, Object.values(piles).flat()),
  };
}

export function endingFromText(variant: Variant, text: string): Ending {
  const [deal, par, ...words] = text.split(' ');
  const piles = words.map(
    (word, n) => [pilesOf(variant)[n], [...word].map((letter) => DECK[LETTERS.indexOf(letter)])] as const,
  );
  return {
    deal: Number(deal),
    par: Number(par),
    start: endingOf(variant, Number(deal), Object.fromEntries(piles)),
  };
}
