import { row, type Arrangement, type Spot } from '@/lib/rules/arrangement';
import type { Variant } from '@/lib/rules/variant';

const STEP = 1.6;

/** The side arms grow outwards, and lie as close as the room of the middle piles allows. */
export function cross(top: number, room: number): Spot[] {
  const arm = 1.14 + room / 2;
  return [
    ...[top, top + 2 * STEP].flatMap((y) => row('x.x', arm, { y })),
    ...[...'ace'].map((pile, n): Spot => ({ pile, x: 0, y: top + n * STEP, fan: 'across', room })),
    { pile: 'b', x: -arm, y: top + STEP, fan: 'left', room },
    { pile: 'd', x: arm, y: top + STEP, fan: 'right', room },
  ];
}

/** The stock and the waste side by side around `x`, with the waste's trail beneath them. */
export const withTrail = (x: number, others: Spot[]): Pick<Arrangement, 'spots' | 'trail'> => ({
  spots: [...row('sw', 1.3, { x, y: 0 }), ...others],
  trail: { x, y: 1.78 },
});

/** Where there is no room for a trail, the waste's older cards lie to the left, so that its top card is always in one place. */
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
    { style: 'cross', ...withTrail(-5.16, cross(0, 1.5)) },
    { style: 'cross', spots: [...stockAndWaste(-0.81), ...cross(1.78, 1.4)], isRoomy: true },
    { style: 'cross', spots: [...stockAndWaste(-0.81), ...cross(1.78, 0.96)] },
    { style: 'rows', ...withTrail(-4.7, [...row('xxxx', 1.3, { y: 0 }), ...piles(1.3, 1.82, 1.9)]) },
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
