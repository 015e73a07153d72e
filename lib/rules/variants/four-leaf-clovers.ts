import type { Variant } from '@/lib/rules/variant';

export const fourLeafClovers: Variant<'four-leaf-clovers'> = {
  id: 'four-leaf-clovers',
  tableau: [...'abcdefghijklm'],
  cardsPerPile: 4,
  stock: 'none',
  foundations: { suits: 'mixed', base: 'A' },
  building: { direction: 'up-or-down', kingOnAce: 'always' },
  spaces: 'stay-empty',
  // With twelve left, each rank stands once and none wraps round.
  safe: { lastCards: 12 },
  arrangements: [
    { style: 'rows', grid: ['x', 'abcdefghijklm'], fan: 'down', room: [2, 8] },
    { style: 'rows', grid: ['x', 'abcdefg', 'hijklm'], fan: 'down', room: [1.3, 3] },
  ],
};
