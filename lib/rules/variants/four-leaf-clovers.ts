import { row, type Arrangement } from '@/lib/rules/arrangement';
import type { Variant } from '@/lib/rules/variant';

/** Rows of piles, with the foundation and its laps in the middle of the first. */
const around = (pitch: number, rows: string[]): Arrangement => ({
  style: 'rows',
  spots: [
    { pile: 'x', x: 0, y: 0 },
    ...rows.flatMap((piles, n) => row(piles, pitch, { y: n * 2.76, fan: 'down', room: 1.24 })),
  ],
  laps: { x: 0, y: 1.6 },
});

export const fourLeafClovers: Variant<'four-leaf-clovers'> = {
  id: 'four-leaf-clovers',
  tableau: [...'abcdefghijklm'],
  cardsPerPile: 4,
  stock: 'none',
  foundations: { suits: 'mixed', base: 'A' },
  building: { direction: 'up-or-down', suits: 'any', kingOnAce: 'always' },
  spaces: 'stay-empty',
  // With twelve left, each rank stands once and none wraps round.
  safe: { lastCards: 12 },
  arrangements: [
    {
      style: 'rows',
      spots: [{ pile: 'x', x: 0, y: 0 }, ...row('abcdefghijklm', 1.08, { y: 1.78, fan: 'down', room: 2.2 })],
      laps: { x: 1.3, y: 0.2 },
      isRoomy: true,
    },
    around(1.3, ['abc.def', 'ghijklm']),
    around(1.15, ['abc.def', 'ghijklm']),
    around(1.15, ['ab.cd', 'efghi', 'jklm']),
  ],
};
