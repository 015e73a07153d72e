import { DECK, type Card } from './cards';
import { FOUNDATION, positionFromText, STOCK, WASTE, type Position } from './position';
import { shuffle } from './shuffle';
import type { Variant } from './variant';

export function dealDeck(
  { tableau, cardsPerPile, foundations, stock }: Variant,
  deck: readonly Card[],
): Position {
  const rest = [...deck];
  const dealt = rest.splice(0, tableau.length * cardsPerPile);
  const first = rest.splice(0, foundations.base === 'dealt' ? 1 : 0);
  return {
    ...Object.fromEntries(
      tableau.map((pile, index) => [pile, dealt.filter((_, n) => n % tableau.length === index)]),
    ),
    ...(stock !== 'none' && { [STOCK]: rest.reverse(), [WASTE]: [] }),
    [FOUNDATION]: first,
  };
}

export const dealPosition = (variant: Variant, deal: number): Position => dealDeck(variant, shuffle(deal));

/** Whether a position has exactly this variant's piles and each card once. */
export function isPositionOf(variant: Variant, position: Position): boolean {
  const piles = (of: Position): string => Object.keys(of).sort().join();
  const cards = Object.values(position).flat();
  return (
    piles(position) === piles(dealDeck(variant, DECK)) &&
    cards.length === DECK.length &&
    DECK.every((card) => cards.includes(card))
  );
}

/** The position in a text, if it is one that this deal can have. */
export function positionOfDeal(variant: Variant, deal: number, text: string): Position | undefined {
  const position = positionFromText(text);
  const fits =
    isPositionOf(variant, position) &&
    dealPosition(variant, deal)[FOUNDATION].every((card, index) => position[FOUNDATION][index] === card);
  return fits ? position : undefined;
}
