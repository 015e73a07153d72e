import { row, type Spot } from '@/lib/rules/arrangement';
import type { Variant } from '@/lib/rules/variant';

const ARM = 1.62;
const STEP = 1.6;

/** The side arms grow outwards, so that the cross can lie close. */
const cross = (top: number, armRoom: number): Spot[] => [
  ...[top, top + 2 * STEP].flatMap((y) => row('x.x', ARM, { y })),
  ...[...'ace'].map((pile, n): Spot => ({ pile, x: 0, y: top + n * STEP, fan: 'across', room: 0.84 })),
  { pile: 'b', x: -ARM, y: top + STEP, fan: 'left', room: armRoom },
  { pile: 'd', x: ARM, y: top + STEP, fan: 'right', room: armRoom },
];

/** The waste's older cards lie to the left, so that its top card is always in one place. */
export const stockAndWaste = (x: number): Spot[] => [
  { pile: 's', x, y: 0 },
  { pile: 'w', x: x + 1.62, y: 0, fan: 'left', room: 0.52 },
];

const piles = (pitch: number, y: number, room: number): Spot[] =>
  row('abcde', pitch, { y, fan: 'down', room });

export const fourSeasons: Variant<'four-seasons'> = {
  id: 'four-seasons',
  tableau: [...'abcde'],
  cardsPerPile: 1,
  stock: 'one-pass',
  foundations: { suits: 'one-each', base: 'dealt' },
  building: { direction: 'down', suits: 'any', kingOnAce: 'unless-aces-are-base' },
  spaces: 'take-any-card',
  safe: 'once-lower-ranks-are-played',
  arrangements: [
    { style: 'cross', spots: [...cross(0, 1), ...stockAndWaste(-5.06)] },
    { style: 'cross', spots: [...stockAndWaste(-0.81), ...cross(1.78, 0.84)] },
    {
      style: 'rows',
      spots: [...stockAndWaste(-3.4), ...row('xxxx', 1.26, { x: 1.51, y: 0 }), ...piles(1.3, 1.82, 1.5)],
    },
    // The top row wraps in a window as tall and narrow as a phone's.
    {
      style: 'rows',
      spots: [...stockAndWaste(-0.81), ...row('xxxx', 1.3, { y: 1.82 }), ...piles(1.08, 3.55, 2.4)],
    },
  ],
};
