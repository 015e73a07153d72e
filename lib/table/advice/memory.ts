import type { Position } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';
import type { Course } from '@/lib/solver/coach/advise';

/** A position, with the course that hints take from it, or no moves if it is lost. */
export interface Finding extends Course {
  start: Position;
}

export const lossAt = (start: Position): Finding => ({ start, moves: [], advised: 0, fair: 0 });

/**
 * The last thing that the player was told, kept for the next tab. People take a hint and close the tab, and two
 * positions that were studied afresh could each point at the other.
 */
export interface Memory {
  read(variant: VariantId): Finding | undefined;
  write(variant: VariantId, finding: Finding): void;
}
