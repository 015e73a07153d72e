import type { Arrangement } from './arrangement';
import type { Rank } from './cards';
import type { Pile } from './position';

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
  /** A card goes on another that is one rank away. */
  building: {
    direction: 'down' | 'up-or-down';
    suits: 'any' | 'alternate-colours';
    kingOnAce: 'always' | 'unless-aces-are-base';
  };
  /**
   * A space is an empty pile of the tableau. With `fill-from-stock`, the move that makes one also turns the next
   * card of the stock into it, and it takes any card only once the stock is out.
   */
  spaces: 'take-any-card' | 'fill-from-stock' | 'stay-empty';
  /** When a card is of no more use as a support, so that Safe auto-move may play it. `safe.ts` adds the exceptions. */
  safe: 'once-lower-ranks-are-played' | { lastCards: number };
  arrangements: readonly Arrangement[];
}
