import { DECK, rankAbove, type Rank } from '@/lib/rules/cards';
import { dealDeck } from '@/lib/rules/dealing';
import type { Position } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { words } from '@/tests/cases';

export const SEASONS = VARIANTS['four-seasons'];
export const CLOVERS = VARIANTS['four-leaf-clovers'];
export const CZARINA = VARIANTS.czarina;

/** A position with only the named piles filled, as in `{ a: '8S 7H', x: '5D' }`. */
export const sketch = (variant, piles: Record<string, string>) =>
  Object.fromEntries(
    Object.keys(dealDeck(variant, DECK)).map((pile) => [pile, words(piles[pile])]),
  ) as Position;

/** The first `count` cards of a run in one suit. */
export const run = (from: Rank, suit: string, count: number) =>
  Array.from({ length: count }, (_, n) => rankAbove(from, n) + suit).join(' ');

/** A Four Leaf Clovers foundation of `count` cards: all the clubs, then the diamonds, hearts and spades. */
export const rounds = (count: number) =>
  words([...'CDHS'].map((suit) => run('A', suit, 13)).join(' '))
    .slice(0, count)
    .join(' ');
