import type { Move, Position } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';

/** A position, with the moves that win from it, or none if it is lost. */
export interface Finding {
  start: Position;
  moves: Move[];
}

/**
 * The last thing that the solver told the player, kept for the next tab. People take a hint and close the tab, and
 * two positions that were solved afresh could each point at the other.
 */
export interface Memory {
  read(variant: VariantId): Finding | undefined;
  write(variant: VariantId, finding: Finding): void;
}
