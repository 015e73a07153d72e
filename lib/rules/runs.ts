import { afterLegalMoves, isLegal } from './moves';
import type { Move, Pile, Position } from './position';
import { refusal, type Refusal } from './refusal';
import type { Variant } from './variant';

/** The top cards of a pile, taken together. */
export interface Run {
  pile: Pile;
  count: number;
}

type Ways = Map<string, Move[] | undefined>;

/** Parks the upper cards in a space, carries the rest, and brings the upper ones after them. */
function shortestWay(count: number, from: Pile, to: Pile, spaces: Pile[], known: Ways): Move[] | undefined {
  if (count === 1) return [from + to];
  if (count > 2 ** spaces.length) return undefined;
  // The same smaller carries come up again and again, so each is worked out once.
  const key = [count, from, to, spaces.length].join();
  if (known.has(key)) return known.get(key);
  const [space, ...others] = spaces;
  const [shortest] = Array.from({ length: count - 1 }, (_, n) => [
    shortestWay(n + 1, from, space, others, known),
    shortestWay(count - n - 1, from, to, others, known),
    shortestWay(n + 1, space, to, others, known),
  ])
    .filter((parts): parts is Move[][] => parts.every(Boolean))
    .map((parts) => parts.flat())
    .sort((a, b) => a.length - b.length);
  known.set(key, shortest);
  return shortest;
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
  const spaces = tableau.filter(
    (other) => other !== to && position[other].length === 0 && isLegal(variant, position, pile + other),
  );
  const moves = shortestWay(count, pile, to, spaces, new Map());
  return moves && afterLegalMoves(variant, position, moves) && moves;
}

/** Why cards that have no way to a pile cannot go there. */
export const refusalOfCarry = (variant: Variant, position: Position, run: Run, to: Pile): Refusal =>
  run.count > 1 ? { code: 'no-way-for-run' } : refusal(variant, position, run.pile + to)!;

export const destinationsOf = (variant: Variant, position: Position, run: Run): Pile[] =>
  Object.keys(position).filter((to) => movesToCarry(variant, position, run, to));

/** One card can always be picked up, and several only if they have somewhere to go. */
export const canPickUp = (variant: Variant, position: Position, run: Run): boolean =>
  run.count <= position[run.pile].length &&
  (run.count === 1 || destinationsOf(variant, position, run).length > 0);

/** The runs that can be picked up from a pile, the shortest first. */
export const runsOf = (variant: Variant, position: Position, pile: Pile): Run[] =>
  position[pile].map((_, n) => ({ pile, count: n + 1 })).filter((run) => canPickUp(variant, position, run));
