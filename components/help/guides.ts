import type { Card } from '@/lib/rules/cards';
import type { VariantId } from '@/lib/rules/variants';
import type { PlainKey } from '@/lib/text/catalogue';

/** A small picture of `card` going onto `onto`. A test holds each against the rules. */
export interface Example {
  card: Card;
  onto: Card;
  legal: boolean;
  caption: PlainKey;
  /** The first card on the foundations, where that matters. */
  base?: Card;
}

export interface Guide {
  deal: PlainKey;
  sections: { title: PlainKey; text: PlainKey; place?: 'foundation' | 'tableau'; examples?: Example[] }[];
  strategy: PlainKey[];
}

export const GUIDES: Record<VariantId, Guide> = {
  'four-seasons': {
    deal: 'game.four-seasons.deal',
    sections: [
      {
        title: 'game.four-seasons.foundations.title',
        text: 'game.four-seasons.foundations',
        place: 'foundation',
        examples: [
          { card: '8H', onto: '7H', legal: true, caption: 'help.example.next-in-suit' },
          { card: 'AS', onto: 'KS', legal: true, caption: 'help.example.ace-follows-king' },
          { card: '8D', onto: '7H', legal: false, caption: 'help.example.wrong-suit' },
        ],
      },
      {
        title: 'game.four-seasons.tableau.title',
        text: 'game.four-seasons.tableau',
        place: 'tableau',
        examples: [
          { card: '5C', onto: '6S', legal: true, caption: 'help.example.one-lower' },
          { card: 'KD', onto: 'AC', legal: true, caption: 'help.example.king-on-ace' },
          { card: '7D', onto: '6S', legal: false, caption: 'help.example.never-higher' },
          { card: 'KD', onto: 'AC', legal: false, caption: 'help.example.aces-are-base', base: 'AH' },
        ],
      },
      { title: 'game.four-seasons.stock.title', text: 'game.four-seasons.stock' },
    ],
    strategy: [
      'game.four-seasons.tip.1',
      'game.four-seasons.tip.2',
      'game.four-seasons.tip.3',
      'game.four-seasons.tip.4',
      'game.four-seasons.tip.5',
    ],
  },
  'four-leaf-clovers': {
    deal: 'game.four-leaf-clovers.deal',
    sections: [
      {
        title: 'game.four-leaf-clovers.foundations.title',
        text: 'game.four-leaf-clovers.foundations',
        place: 'foundation',
        examples: [
          { card: '4S', onto: '3D', legal: true, caption: 'help.example.any-suit' },
          { card: 'AH', onto: 'KC', legal: true, caption: 'help.example.ace-follows-king' },
          { card: '2H', onto: '3D', legal: false, caption: 'help.example.never-lower' },
        ],
      },
      {
        title: 'game.four-leaf-clovers.tableau.title',
        text: 'game.four-leaf-clovers.tableau',
        place: 'tableau',
        examples: [
          { card: '8C', onto: '9H', legal: true, caption: 'help.example.one-lower' },
          { card: 'TS', onto: '9H', legal: true, caption: 'help.example.one-higher' },
          { card: 'AD', onto: 'KS', legal: true, caption: 'help.example.ace-on-king' },
          { card: '9C', onto: '9H', legal: false, caption: 'help.example.same-rank' },
        ],
      },
    ],
    strategy: [
      'game.four-leaf-clovers.tip.1',
      'game.four-leaf-clovers.tip.2',
      'game.four-leaf-clovers.tip.3',
      'game.four-leaf-clovers.tip.4',
    ],
  },
};
