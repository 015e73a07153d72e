import { rankOf, suitOf, type Card, type Rank, type Suit } from '@/lib/rules/cards';

/** Shapes about 20 across, centred on the pen. All commands are relative, so one path can hold many pips. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'm-2.9-2a4.6 4.6 0 1 1 5.8 0 4.7 4.7 0 1 1-2 6.2c.2 2.7 1 4.5 2.8 5.8h-7.4c1.8-1.3 2.6-3.1 2.8-5.8a4.7 4.7 0 1 1-2-6.2z',
  D: 'm0-10.5q3.5 5.8 8.3 10.5-4.8 4.7-8.3 10.5-3.5-5.8-8.3-10.5 4.8-4.7 8.3-10.5z',
  H: 'm0 10c-2.5-4.5-9.5-8.3-9.5-14 0-3.2 2.2-5.5 4.9-5.5 2.2 0 3.9 1.4 4.6 3.7.7-2.3 2.4-3.7 4.6-3.7 2.7 0 4.9 2.3 4.9 5.5 0 5.7-7 9.5-9.5 14z',
  S: 'm0-10.5c2.6 4.6 9.2 7.6 9.2 12.6 0 2.6-1.9 4.4-4.2 4.4-1.8 0-3.3-1-4.1-2.5.2 2.8 1 4.6 2.8 6h-7.4c1.8-1.4 2.6-3.2 2.8-6-.8 1.5-2.3 2.5-4.1 2.5-2.3 0-4.2-1.8-4.2-4.4 0-5 6.6-8 9.2-12.6z',
};

/** Pips as column and row, each from -1 to 1: those the right way up, then those upside down before turning. */
type Pips = readonly (readonly [column: number, row: number])[];
const pair = (row: number): Pips => [
  [-1, row],
  [1, row],
];
const END: Pips = [[0, -1]];
const MIDDLE: Pips = [[0, 0]];
const TWO = pair(-1);
const FOUR = [...TWO, ...pair(-1 / 3)];
const PIPS: Partial<Record<Rank, readonly [upright: Pips, turned: Pips]>> = {
  2: [END, END],
  3: [[...END, ...MIDDLE], END],
  4: [TWO, TWO],
  5: [[...TWO, ...MIDDLE], TWO],
  6: [[...TWO, ...pair(0)], TWO],
  7: [[...TWO, ...pair(0), [0, -0.5]], TWO],
  8: [
    [...TWO, ...pair(0), [0, -0.5]],
    [...TWO, [0, -0.5]],
  ],
  9: [[...FOUR, ...MIDDLE], FOUR],
  T: [
    [...FOUR, [0, -2 / 3]],
    [...FOUR, [0, -2 / 3]],
  ],
};

/** The pips of a number card as two paths around its centre, the second still to be turned over. Fewer are larger. */
export function pipsOf(card: Card): { halves: string[]; scale: number } {
  const pips = PIPS[rankOf(card)] ?? [];
  const count = pips.flat().length;
  const scale = count > 6 ? 0.88 : count > 3 ? 1 : 1.3;
  const at = (length: number): number => Math.round(length / scale);
  const [across, down] = count > 3 ? [15.5, 44] : [0, 38];
  const halves = pips.map((half) =>
    half
      .map(([column, row]) => `M${at(column * across)} ${at(row * down)}${SUIT_PATHS[suitOf(card)]}`)
      .join(''),
  );
  return { halves, scale };
}
