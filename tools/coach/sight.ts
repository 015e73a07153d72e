import { DECK, rankOf, suitOf, type Card } from '@/lib/rules/cards';
import { dealDeck } from '@/lib/rules/dealing';
import { foundationFor } from '@/lib/rules/foundations';
import { stockFillsSpaces } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, type Pile } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { variantNamed, VARIANTS, type VariantId } from '@/lib/rules/variants';
import { imagine, viewOf, type View } from '@/lib/solver/coach/view';
import { GAME_NAMES } from '@/tools/solver/flags';

/** A line that cannot be a position. The message says why. */
export class BadLine extends Error {}

const SUIT_LETTERS: Record<string, string> = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S' };

const quoted = (text: string): string => `“${text.slice(0, 30)}”`;

/** Cards run together, or with spaces or commas between them. A ten may be T or 10. */
function parseCards(pile: Pile, text: string): Card[] {
  const letters = text
    .toUpperCase()
    .replace(/[♣♦♥♠]\uFE0F?/gu, (suit) => SUIT_LETTERS[suit[0]])
    .replaceAll('10', 'T');
  return (letters.match(/[^ ,]{1,2}/g) ?? []).map((card) => {
    if (DECK.includes(card as Card)) return card as Card;
    throw new BadLine(
      `${quoted(card)} in pile ${pile} is not a card. A card is a rank and then a suit, such as JD or TS.`,
    );
  });
}

function parsePiles(variant: Variant, text: string): View {
  const names = Object.keys(viewOf(dealDeck(variant, DECK)));
  const piles: Record<Pile, Card[]> = {};
  for (const [, typed, cards] of text.matchAll(/([^ ,:]*) ?:(.*?)(?=[ ,][^ ,:]+ ?:|$)/g)) {
    const pile = typed.toLowerCase();
    if (pile === STOCK && variant.stock !== 'none')
      throw new BadLine('The coach may not see the stock. Leave pile s out.');
    if (!names.includes(pile))
      throw new BadLine(`There is no pile ${quoted(typed)}. The piles are ${names.join(', ')}.`);
    if (pile in piles) throw new BadLine(`Pile ${pile} is given twice.`);
    piles[pile] = parseCards(pile, cards);
  }
  const missing = names.find((pile) => !(pile in piles));
  if (missing) throw new BadLine(`Pile ${missing} is missing. Write an empty pile as “${missing}:”.`);
  return piles;
}

function checkCards(variant: Variant, view: View): void {
  const cards = Object.values(view).flat();
  const twice = cards.find((card, n) => cards.indexOf(card) < n);
  if (twice) throw new BadLine(`${twice} is given twice.`);
  const absent = variant.stock === 'none' && DECK.find((card) => !cards.includes(card));
  if (absent)
    throw new BadLine(`${absent} is missing. This game has no stock, so all 52 cards must be given.`);
}

function checkSpaces(variant: Variant, view: View): void {
  const space = variant.tableau.find((pile) => view[pile].length === 0);
  if (space && stockFillsSpaces(variant, imagine(view)))
    throw new BadLine(
      `Pile ${space} is empty, but in this game the stock fills a space at once. Give the card that filled it.`,
    );
}

function checkFoundations(variant: Variant, view: View): void {
  const played = view[FOUNDATION];
  const dealt = variant.foundations.base === 'dealt' ? 1 : 0;
  if (played.length < dealt)
    throw new BadLine('Pile x is empty. It starts with the card that sets the base rank.');
  for (let count = dealt; count < played.length; count++) {
    const card = played[count];
    const { needs } = foundationFor(variant, { [FOUNDATION]: played.slice(0, count) }, suitOf(card));
    if (needs?.rank === rankOf(card)) continue;
    throw new BadLine(
      `${card} cannot come next in pile x. List every card on the foundations, lowest first.`,
    );
  }
}

/** Reads a tidy line of a game's name and what a player can see of it. */
export function parseSight(line: string): { variant: VariantId; view: View } {
  const firstPile = line.search(/(?<![^ ,])[^ ,:]+ ?:/);
  const name = (firstPile < 0 ? line : line.slice(0, firstPile)).replace(/[ ,]+$/, '');
  const id = variantNamed(name);
  if (!id) {
    const fault = name ? `There is no game called ${quoted(name)}.` : 'The game is missing.';
    throw new BadLine(`${fault} Start the line with ${GAME_NAMES}, and then give its piles.`);
  }
  const view = parsePiles(VARIANTS[id], line.slice(name.length));
  checkCards(VARIANTS[id], view);
  checkFoundations(VARIANTS[id], view);
  checkSpaces(VARIANTS[id], view);
  return { variant: id, view };
}
