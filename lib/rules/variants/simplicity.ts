import { row, type Spot } from '@/lib/rules/arrangement';
import type { Variant } from '@/lib/rules/variant';
import { fourSeasons, stockAndWaste, withTrail } from './four-seasons';

const piles = (pitch: number, y: number, x = 0): Spot[] =>
  ['abcdef', 'ghijkl'].flatMap((six, n) => row(six, pitch, { x, y: y + n * 2.7, fan: 'down', room: 1.2 }));

export const simplicity: Variant<'simplicity'> = {
  ...fourSeasons,
  id: 'simplicity',
  tableau: [...'abcdefghijkl'],
  building: { ...fourSeasons.building, suits: 'alternate-colours' },
  arrangements: [
    {
      style: 'rows',
      ...withTrail(-4.7, [...piles(1.14, 0), ...[0, 1.8].flatMap((y) => row('xx', 1.24, { x: 4.68, y }))]),
    },
    {
      style: 'rows',
      spots: [
        ...stockAndWaste(-4.4),
        ...[2, 3.8].flatMap((y) => row('xx', 1.3, { x: -3.59, y })),
        ...piles(1.14, 0, 1.55),
      ],
    },
    {
      style: 'rows',
      spots: [...stockAndWaste(-3.25), ...row('xxxx', 1.2, { x: 1.45, y: 0 }), ...piles(1.3, 1.82)],
    },
    {
      style: 'rows',
      spots: [...stockAndWaste(-0.81), ...row('xxxx', 1.3, { y: 1.82 }), ...piles(1.08, 3.55)],
    },
  ],
};
