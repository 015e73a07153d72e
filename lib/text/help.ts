// How to play. All but a game's opening words and its tips follows from the variant's data.
import type { Card } from '@/lib/rules/cards';
import type { Variant } from '@/lib/rules/variant';
import { isMain, type VariantId } from '@/lib/rules/variants';
import { sentences, t, type PlainKey } from './catalogue';
import { buildingOf, type Building } from './names';

/** A small picture of `card` going onto `onto`. A test holds each against the rules. */
export interface Example {
  card: Card;
  onto: Card;
  legal: boolean;
  caption: PlainKey;
  /** The first card on the foundations, where that matters. */
  base?: Card;
}

export interface Section {
  place: 'foundation' | 'tableau' | 'stock';
  title: string;
  text: string;
  examples: Example[];
}

const ON_FOUNDATIONS: Record<Variant['foundations']['suits'], Example[]> = {
  'one-each': [
    { card: '8H', onto: '7H', legal: true, caption: 'help.example.next-in-suit' },
    { card: 'AS', onto: 'KS', legal: true, caption: 'help.example.ace-follows-king' },
    { card: '8D', onto: '7H', legal: false, caption: 'help.example.wrong-suit' },
  ],
  mixed: [
    { card: '4S', onto: '3D', legal: true, caption: 'help.example.any-suit' },
    { card: 'AH', onto: 'KC', legal: true, caption: 'help.example.ace-follows-king' },
    { card: '2H', onto: '3D', legal: false, caption: 'help.example.never-lower' },
  ],
};

const KING_ON_ACE: Example = { card: 'KD', onto: 'AC', legal: true, caption: 'help.example.king-on-ace' };
const ACES_ARE_BASE: Example = {
  ...KING_ON_ACE,
  legal: false,
  caption: 'help.example.aces-are-base',
  base: 'AH',
};

const ON_PILES: Record<Building, Example[]> = {
  down: [
    { card: '5C', onto: '6S', legal: true, caption: 'help.example.one-lower' },
    KING_ON_ACE,
    { card: '7D', onto: '6S', legal: false, caption: 'help.example.never-higher' },
  ],
  'by-colour': [
    { card: '5H', onto: '6S', legal: true, caption: 'help.example.red-on-black' },
    KING_ON_ACE,
    { card: '5C', onto: '6S', legal: false, caption: 'help.example.same-colour' },
  ],
  'up-or-down': [
    { card: '8C', onto: '9H', legal: true, caption: 'help.example.one-lower' },
    { card: 'TS', onto: '9H', legal: true, caption: 'help.example.one-higher' },
    { card: 'AD', onto: 'KS', legal: true, caption: 'help.example.ace-on-king' },
    { card: '9C', onto: '9H', legal: false, caption: 'help.example.same-rank' },
  ],
};

function onTheTableau(variant: Variant): Section {
  const { building, arrangements, spaces, stock } = variant;
  const isCross = arrangements.some(({ style }) => style === 'cross');
  return {
    place: 'tableau',
    title: t(isCross ? 'rules.cross.title' : 'rules.piles.title'),
    text: sentences(
      t(`rules.builds-${buildingOf(variant)}`),
      t(`rules.king-on-ace.${building.kingOnAce}`),
      stock === 'none' && t(`rules.spaces.${spaces}`),
    ),
    examples: [...ON_PILES[buildingOf(variant)], ...(building.kingOnAce === 'always' ? [] : [ACES_ARE_BASE])],
  };
}

export function rulesOf(variant: Variant): Section[] {
  const { suits } = variant.foundations;
  const foundations: Section = {
    place: 'foundation',
    title: t(`rules.foundations.${suits}.title`),
    text: t(`rules.foundations.${suits}`),
    examples: ON_FOUNDATIONS[suits],
  };
  const stock: Section = {
    place: 'stock',
    title: t('rules.stock.title'),
    text: sentences(t('rules.stock'), t(`rules.spaces.${variant.spaces}`)),
    examples: [],
  };
  return [foundations, onTheTableau(variant), ...(variant.stock === 'none' ? [] : [stock])];
}

/** Paragraphs on how a game is dealt and won. A relative's begin with how it differs from Four Seasons. */
export const introductionTo = (id: VariantId): string[] => [
  ...(isMain(id) ? [] : [t(`game.${id}.differs`)]),
  ...t(`game.${id}.deal`).split('\n'),
];

export const tipsFor = (id: VariantId): string[] => t(`game.${id}.tips`).split('\n');
