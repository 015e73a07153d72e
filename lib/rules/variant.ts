import type { Card, Rank, Suit } from './cards';
import type { Move, Pile, Position } from './position';

export const AUTO_MOVE_MODES = ['off', 'safe', 'always'] as const;
export type AutoMove = (typeof AUTO_MOVE_MODES)[number];

export interface Foundation {
  cards: readonly Card[];
  /** What goes on next; no suit means any suit. Absent once the foundation is complete. */
  needs?: { rank: Rank; suit?: Suit };
}

export type LayoutStyle = 'cross' | 'rows';

/** One way to place the piles. The board picks among a variant's arrangements by the window's shape. */
export interface Arrangement {
  style: LayoutStyle;
  /** A letter for each place, row by row: a pile, `x` for each foundation in turn, `#` for the base rank. */
  grid: readonly string[];
  /** `down` grows away from the pile's place; `across` spreads evenly to both sides of it. */
  fan: 'down' | 'across';
  /** The least and the most room for a fan, in card widths. */
  room: readonly [least: number, most: number];
}

/** All that is particular to one game. Everything else in the product derives from this. */
export interface Variant<Id extends string = string> {
  id: Id;
  name: string;
  /** The piles that are built on. */
  tableau: readonly Pile[];
  arrangements: readonly Arrangement[];
  deal(deck: readonly Card[]): Position;
  foundations(position: Position): Foundation[];
  /** Why `card`, the top of a pile, cannot make this move to another pile; nothing if it can. */
  refusal(position: Position, move: Move, card: Card): string | undefined;
  /** Which of the legal foundation moves in `fitting` the mode makes by itself, if any. */
  autoMove(position: Position, fitting: readonly Move[], mode: Exclude<AutoMove, 'off'>): Move | undefined;
}
