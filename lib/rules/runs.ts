import { afterLegalMoves } from './moves';
import type { Move, Pile, Position } from './position';
import type { Variant } from './variant';

/** The top cards of a pile, taken together. */
export interface Run {
  pile: Pile;
  count: number;
}

/** Parks the upper cards in a space, carries the rest, and brings the upper ones after them. */
function shortestWay(count: number, from: Pile, to: Pile, [space, ...others]: Pile[]): Move[] | undefined {
  if (count === 1) return [from + to];
  if (!space || count > 2 ** (others.length + 1)) return undefined;
  const ways = Array.from({ length: count - 1 }, (_, n) => [
    shortestWay(n + 1, from, space, others),
    shortestWay(count - n - 1, from, to, others),
    shortestWay(n + 1, space, to, others),
  ]);
  return ways
    .filter((parts): parts is Move[][] => parts.every(Boolean))
    .map((parts) => parts.flat())
    .sort((a, b) => a.length - b.length)[0];
}

/** The single legal moves that carry a run to a pile by way of the spaces, if any do. */
export function movesToCarry(
  variant: Variant,
  position: Position,
  { pile, count }: Run,
  to: Pile,
): Move[] | undefined {
  const { tableau } = variant;
  if (count > 1 && !(tableau.includes(pile) && tableau.includes(to) && pile !== to)) return undefined;
  const spaces = tableau.filter((other) => other !== to && position[other].length === 0);
  const moves = shortestWay(count, pile, to, spaces);
  return moves && afterLegalMoves(variant, position, moves) && moves;
}

export const destinationsOf = (variant: Variant, position: Position, run: Run): Pile[] =>
  Object.keys(position).filter((to) => movesToCarry(variant, position, run, to));

/** One card can always be picked up, and several only if they have somewhere to go. */
export const canPickUp = (variant: Variant, position: Position, run: Run): boolean =>
  run.count <= position[run.pile].length &&
  (run.count === 1 || destinationsOf(variant, position, run).length > 0);

/** The runs that can be picked up from a pile, the shortest first. */
export const runsOf = (variant: Variant, position: Position, pile: Pile): Run[] =>
  position[pile].map((_, n) => ({ pile, count: n + 1 })).filter((run) => canPickUp(variant, position, run));
