import type { Variant } from '@/lib/rules/variant';

export const fourSeasons: Variant<'four-seasons'> = {
  id: 'four-seasons',
  tableau: [...'abcde'],
  cardsPerPile: 1,
  stock: 'one-pass',
  foundations: { suits: 'one-each', base: 'dealt' },
  building: { direction: 'down', kingOnAce: 'unless-aces-are-base' },
  spaces: 'take-any-card',
  safe: 'once-lower-ranks-are-played',
  arrangements: [
    { style: 'cross', grid: ['sxax', 'wbcd', '#xex'], fan: 'across', room: [1.15, 1.7] },
    { style: 'cross', grid: ['sxax', 'wbcd', '#xex'], fan: 'down', room: [1.3, 2] },
    { style: 'rows', grid: ['sw#xxxx', 'abcde'], fan: 'down', room: [1.5, 8] },
    // The top row wraps in a window as tall and narrow as a phone's.
    { style: 'rows', grid: ['sw#', 'xxxx', 'abcde'], fan: 'down', room: [3.5, 8] },
  ],
};
