import type { Pile } from './position';

export const LAYOUT_STYLES = ['cross', 'rows'] as const;
export type LayoutStyle = (typeof LAYOUT_STYLES)[number];

/** The way that a pile grows from its place. `across` spreads evenly to both sides. */
export type Fan = 'down' | 'left' | 'right' | 'across';

/** Where one pile lies. Lengths are in card widths, and a card is 1.4 high. */
export interface Spot {
  pile: Pile;
  /** From the middle of the table to the middle of the place. */
  x: number;
  /** From the top of the arrangement to the top of the place. */
  y: number;
  fan?: Fan;
  /** How far the fan may grow. One that grows down also gets a share of any height to spare. */
  room?: number;
}

/** One way to place the piles. The board picks among a variant's arrangements by the window's shape. */
export interface Arrangement {
  style: LayoutStyle;
  spots: readonly Spot[];
  /** Where a foundation that goes round several times shows its laps. */
  laps?: { x: number; y: number };
  /** The middle of the top of a space in which the waste's covered cards are all laid out. */
  trail?: { x: number; y: number };
  /** It gives long piles more room, which is worth somewhat smaller cards. */
  isRoomy?: boolean;
}

/** Places side by side, a `pitch` apart, around `x`. A dot leaves a place out. */
export const row = (
  piles: string,
  pitch: number,
  { x = 0, ...spot }: Omit<Spot, 'pile' | 'x'> & { x?: number },
): Spot[] =>
  [...piles].flatMap((pile, n) =>
    pile === '.' ? [] : { ...spot, pile, x: x + (n - (piles.length - 1) / 2) * pitch },
  );
