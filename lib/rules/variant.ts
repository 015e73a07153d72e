import type { Rank } from './cards';
import type { Pile } from './position';

export const LAYOUT_STYLES = ['cross', 'rows'] as const;
export type LayoutStyle = (typeof LAYOUT_STYLES)[number];

/** One way to place the piles. The board picks among a variant's arrangements by the window's shape. */
export interface Arrangement {
  style: LayoutStyle;
  /** A letter for each place, row by row: a pile, `x` for each foundation in turn, `#` for the base rank. */
  grid: readonly string[];
  /** `down` grows away from the pile's place; `across` spreads evenly to both sides of it. */
  fan: 'down' | 'across';
  /** The least and the most room for a fan, in card widths. */
  room: readonly [least: number, most: number];
}

/** All that is particular to one game, as plain data. Nothing else in the product states or guesses a rule. */
export interface Variant<Id extends string = string> {
  id: Id;
  /** The piles that are built on. */
  tableau: readonly Pile[];
  /** They are dealt face up, one to each pile in turn. */
  cardsPerPile: number;
  /** A stock holds the cards left after the deal, and is turned onto the waste one card at a time. */
  stock: 'none' | 'one-pass';
  /** Foundations climb by one rank, round from King to Ace. */
  foundations: {
    suits: 'one-each' | 'mixed';
    /** With `dealt`, the first card after the tableau starts a foundation, and its rank starts the others. */
    base: Rank | 'dealt';
  };
  /** A card goes on another that is one rank away, whatever the suit. */
  building: {
    direction: 'down' | 'up-or-down';
    kingOnAce: 'always' | 'unless-aces-are-base';
  };
  /** A space is an empty pile of the tableau. */
  spaces: 'take-any-card' | 'stay-empty';
  /** When a card is of no more use as a support, so that Safe auto-move may play it. */
  safe: 'once-lower-ranks-are-played' | { lastCards: number };
  arrangements: readonly Arrangement[];
}
