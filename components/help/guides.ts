import type { Card } from '@/lib/rules/cards';
import type { VariantId } from '@/lib/rules/variants';

/** A small picture of `card` going onto `onto`. A test holds each against the rules. */
export interface Example {
  card: Card;
  onto: Card;
  legal: boolean;
  caption: string;
  /** The first card on the foundations, where that matters. */
  base?: Card;
}

export interface Guide {
  deal: string;
  sections: { title: string; text: string; place?: 'foundation' | 'tableau'; examples?: Example[] }[];
  strategy: string[];
}

export const GUIDES: Record<VariantId, Guide> = {
  'four-seasons': {
    deal: 'Five cards form a cross, and a sixth starts the first foundation. Its rank is the base rank for this deal. You win by moving all 52 cards, one at a time, to the four foundations.',
    sections: [
      {
        title: 'Foundations',
        text: 'Each suit begins with its card of the base rank and climbs in suit, round from King to Ace, until it has 13. Only undo brings a card back down.',
        place: 'foundation',
        examples: [
          { card: '8H', onto: '7H', legal: true, caption: 'Next in suit' },
          { card: 'AS', onto: 'KS', legal: true, caption: 'Ace follows King' },
          { card: '8D', onto: '7H', legal: false, caption: 'Wrong suit' },
        ],
      },
      {
        title: 'The cross',
        text: 'A top card goes on any card one rank higher, whatever the suit. A King goes on an Ace, unless Aces are the base.',
        place: 'tableau',
        examples: [
          { card: '5C', onto: '6S', legal: true, caption: 'One lower' },
          { card: 'KD', onto: 'AC', legal: true, caption: 'King on Ace' },
          { card: '7D', onto: '6S', legal: false, caption: 'Never upward' },
          { card: 'KD', onto: 'AC', legal: false, caption: 'If Aces are base', base: 'AH' },
        ],
      },
      {
        title: 'Stock, waste and spaces',
        text: 'Tap the stock to turn a card onto the waste, whose top card can be played. There is no second pass. An empty pile takes any top card, or tap it to fill it from the stock. You may also leave it empty.',
      },
    ],
    strategy: [
      'Count from the base rank. The rank just under it goes up last, so it makes a good bottom card and a bad cover.',
      'Get all four foundations going as soon as you can.',
      'Nothing is worth more than a space. Use it to rearrange piles and dig into the waste before you draw again.',
      'Check every top card before each draw: what you bury may stay buried.',
      'A card that could go up may do more good staying down to carry another.',
    ],
  },
  'four-leaf-clovers': {
    deal: 'The whole deck lies face up in thirteen piles of four. You win by moving all 52 cards, one at a time, to the single foundation.',
    sections: [
      {
        title: 'The foundation',
        text: 'It begins with any Ace and climbs one rank at a time, whatever the suit. After each King comes another Ace, four times round. Only undo brings a card back down.',
        place: 'foundation',
        examples: [
          { card: '4S', onto: '3D', legal: true, caption: 'Any suit' },
          { card: 'AH', onto: 'KC', legal: true, caption: 'Ace follows King' },
          { card: '2H', onto: '3D', legal: false, caption: 'Never downward' },
        ],
      },
      {
        title: 'The piles',
        text: 'A top card goes on any card one rank higher or lower, whatever the suit, and Kings and Aces count as neighbours. A pile may grow to any height, but once it is empty it stays empty.',
        place: 'tableau',
        examples: [
          { card: '8C', onto: '9H', legal: true, caption: 'One lower' },
          { card: 'TS', onto: '9H', legal: true, caption: 'One higher' },
          { card: 'AD', onto: 'KS', legal: true, caption: 'Round the corner' },
          { card: '9C', onto: '9H', legal: false, caption: 'Same rank' },
        ],
      },
    ],
    strategy: [
      'Find the next few ranks that you need, and dig towards them. A run can change direction, and turn the corner at King and Ace.',
      'When several cards fit the foundation, send up the one that frees the most.',
      'Think before you take the last card of a pile: you lose a place to build for good.',
      'The last card to go up is a King from the bottom of a pile. Never empty the last pile that has one.',
    ],
  },
};
