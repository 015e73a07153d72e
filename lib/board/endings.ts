// Arrangements for a game that begins near its end. Places that are of no more use are left out, and every card shows.
import { row, type Arrangement, type Spot } from '@/lib/rules/arrangement';
import { hasFaceDownCards, WASTE, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { cross } from '@/lib/rules/variants/four-seasons';

/** Room for ten cards, with the top one at `x`. */
const waste = (x: number): Spot => ({ pile: WASTE, x, y: 0, fan: 'left', room: 2.43 });

const fans = (piles: string, pitch: number, y: number, room = 1.65): Spot[] =>
  row(piles, pitch, { y, fan: 'down', room });

const WITH_WASTE: Arrangement[] = [
  { style: 'cross', spots: [waste(-3.3), ...cross(0, 1.5)] },
  { style: 'cross', spots: [waste(1.2), ...cross(1.78, 1.4)] },
  {
    style: 'rows',
    spots: [waste(-1.3), ...row('xxxx', 1.26, { x: 2.1, y: 0 }), ...fans('abcde', 1.3, 1.82)],
  },
  {
    style: 'rows',
    spots: [...row('xxxx', 1.3, { y: 0 }), { ...waste(1.2), y: 1.8 }, ...fans('abcde', 1.08, 3.6)],
  },
];

const WITHOUT_WASTE: Arrangement[] = [
  { style: 'cross', spots: cross(0, 1.5) },
  { style: 'rows', spots: [...row('xxxx', 1.3, { y: 0 }), ...fans('abcde', 1.15, 1.82)] },
];

/** One row under the foundation, or two in a narrow window. */
function underOneFoundation(piles: string): Arrangement[] {
  const half = piles.length > 5 ? Math.ceil(piles.length / 2) : piles.length;
  return [
    fans(piles, 1.25, 1.82),
    [...fans(piles.slice(0, half), 1.1, 1.76, 1.32), ...fans(piles.slice(half), 1.1, 4.58, 1.32)],
  ].map((spots) => ({ style: 'rows', spots: [{ pile: 'x', x: 0, y: 0 }, ...spots] }));
}

export function arrangementsFrom(
  { stock, tableau, arrangements }: Variant,
  start: Position,
): readonly Arrangement[] {
  if (stock === 'none') return underOneFoundation(tableau.filter((pile) => start[pile].length > 0).join(''));
  if (hasFaceDownCards(start)) return arrangements;
  return start[WASTE].length > 0 ? WITH_WASTE : WITHOUT_WASTE;
}
