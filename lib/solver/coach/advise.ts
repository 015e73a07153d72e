import { applyMove, applyMoves, untilUncovering } from '@/lib/rules/moves';
import { STOCK, WASTE, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { guesses } from '@/lib/solver/players/guess';
import type { Answer } from '@/lib/solver/solve';
import type { Coach } from './coach';
import { hasLuckLeft, viewOf } from './view';

/** A way to go on from a position. */
export interface Course {
  /** As far as the win, if one was found. */
  moves: Move[];
  /** How many of them to follow before asking again. */
  advised: number;
  /** How many of those were chosen without a look at the stock. */
  fair: number;
}

export interface Request {
  variant: VariantId;
  position: Position;
  /** A line that is already known to win from here. */
  win?: Move[];
  /** The text of each position of the game so far, for a guess to keep away from. */
  seen: string[];
}

/** Solves a position in a share of the time that a player will wait. */
type Solve = (position: Position, share: number) => Answer;

const wholeLine = (moves: Move[]): Course => ({ moves, advised: moves.length, fair: moves.length });

/** Drawing and then filling the space does the same as filling it blind, and shows the card first. */
const withoutBlindFills = (line: readonly Move[]): Move[] =>
  line.flatMap((move) =>
    move[0] === STOCK && move[1] !== WASTE ? [STOCK + WASTE, WASTE + move[1]] : [move],
  );

/** The coach's moves up to the next card that it uncovers, unless a win is known that they are not known to keep. */
function adviseBeforeDraw(coach: Coach, { position, win }: Request, solve: Solve): Course | 'lost' {
  const variant = VARIANTS[coach.variant];
  const plan = coach.decide(viewOf(position)).moves;
  const afterwards = solve(applyMoves(variant, position, plan), 0.4);
  if (afterwards.verdict === 'winnable') return { ...wholeLine(plan), moves: [...plan, ...afterwards.moves] };
  const now: Answer = win ? { verdict: 'winnable', moves: win } : solve(position, 0.6);
  if (now.verdict !== 'winnable') return now.verdict === 'lost' ? 'lost' : wholeLine(plan);
  const moves = withoutBlindFills(now.moves);
  const advised = untilUncovering(variant, position, moves);
  const firstDifference = advised.findIndex((move, n) => move !== plan[n]);
  return { moves, advised: advised.length, fair: firstDifference < 0 ? advised.length : firstDifference };
}

/** The solver's line. Failing that, a search from each next position often finds one, or shows which moves lose. */
function adviseInTheOpen({ variant, position, win, seen }: Request, solve: Solve): Course | 'lost' {
  const now: Answer = win ? { verdict: 'winnable', moves: win } : solve(position, 0.5);
  if (now.verdict !== 'unknown') return now.verdict === 'lost' ? 'lost' : wholeLine(now.moves);
  const candidates = guesses(variant, position, new Set(seen));
  const notLost: Move[] = [];
  for (const move of candidates) {
    const afterwards = solve(applyMove(VARIANTS[variant], position, move), 0.5 / candidates.length);
    if (afterwards.verdict === 'winnable') return wholeLine([move, ...afterwards.moves]);
    if (afterwards.verdict === 'unknown') notLost.push(move);
  }
  return wholeLine(notLost.slice(0, 1));
}

/** What hints should say from here. Following one course after another wins any game that is known to be winnable. */
export const advise = (coach: Coach, request: Request, solve: Solve): Course | 'lost' =>
  hasLuckLeft(request.position) ? adviseBeforeDraw(coach, request, solve) : adviseInTheOpen(request, solve);
