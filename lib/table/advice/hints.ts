import { history, type Game } from '@/lib/game/game';
import { isPositionOf } from '@/lib/rules/dealing';
import { afterLegalMoves } from '@/lib/rules/moves';
import { applyMove, isWon, positionToText, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { reasonFor, type Reason } from '@/lib/solver/coach/reasons';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Finding, Memory } from './memory';
import type { Oracle, Solver } from './oracle';

export interface Hint {
  move: Move;
  reason: Reason;
  /** A hint is `peeked` if it took a look at the stock, and a `guess` if it should know a win and does not. */
  basis: 'fair' | 'peeked' | 'guess';
  /** What comes after the move, for automatic moves to keep to. */
  line?: readonly Move[];
}

/** Finds the hint for a position: on the course that the last hint took, or else on a new one. */
export class Hints {
  readonly #solver: Solver;
  readonly #oracle: Oracle;
  readonly #memory: Memory;
  /** This tab's own, in case the memory does not work. */
  #latest?: Finding;

  constructor(solver: Solver, oracle: Oracle, memory: Memory) {
    this.#solver = solver;
    this.#oracle = oracle;
    this.#memory = memory;
  }

  /** `none` if every move has been tried or loses, and nothing if the search was cancelled. */
  async find(game: Game, ms: number): Promise<Hint | 'lost' | 'none' | 'failed' | undefined> {
    const { variant, position } = game;
    const onCourse = this.#follow(game, this.#memory.read(variant) ?? this.#latest);
    if (onCourse) return onCourse;
    const known = this.#oracle.known(position);
    if (known?.verdict === 'lost') return 'lost';
    const win = known?.verdict === 'winnable' ? known.moves : undefined;
    const seen = hasLuckLeft(position) ? [] : history(game).map(positionToText);
    const course = await this.#solver.ask('advise', { variant, position, win, seen, ms });
    if (course === 'lost') this.#oracle.learnLost(position);
    if (typeof course !== 'object') return course;
    if (course.moves.length === 0) return 'none';
    this.#latest = { start: position, ...course };
    this.#memory.write(variant, this.#latest);
    return this.#follow(game, this.#latest);
  }

  /** The memory may hold anything, so its line is replayed before it is believed. */
  #follow({ variant: id, position }: Game, finding: Finding | undefined): Hint | undefined {
    const variant = VARIANTS[id];
    if (!finding || !isPositionOf(variant, finding.start)) return undefined;
    const { start, moves, advised, fair } = finding;
    const end = afterLegalMoves(variant, start, moves);
    if (!end) return undefined;
    if (isWon(end)) this.#oracle.learnLine(start, moves);
    const at = indexAlong(start, moves.slice(0, advised), position);
    if (at < 0) return undefined;
    const [move, ...line] = moves.slice(at);
    const isGuess = !isWon(end) && !hasLuckLeft(position);
    return {
      move,
      reason: reasonFor(variant, viewOf(position), moves.slice(at, advised)),
      basis: isGuess ? 'guess' : at < fair ? 'fair' : 'peeked',
      line: line.length > 0 ? line : undefined,
    };
  }
}

/** The last move of a line that is made from `wanted`, so that a line which comes round again is cut short. */
function indexAlong(start: Position, moves: readonly Move[], wanted: Position): number {
  const positions = [start];
  for (const move of moves.slice(0, -1)) positions.push(applyMove(positions.at(-1)!, move));
  return moves.length > 0 ? positions.map(positionToText).lastIndexOf(positionToText(wanted)) : -1;
}
