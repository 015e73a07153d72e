import { history, type Game } from '@/lib/game/game';
import { movesUsed } from '@/lib/game/par';
import { isPositionOf } from '@/lib/rules/dealing';
import { afterLegalMoves, positionsAlong } from '@/lib/rules/moves';
import { hasFaceDownCards, isWon, positionToText, type Move } from '@/lib/rules/position';
import { costOf } from '@/lib/rules/quick';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { reasonFor, type Reason } from '@/lib/solver/coach/reasons';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Finding, Memory } from './memory';
import type { Oracle, Solver } from './oracle';

export interface Hint {
  move: Move;
  reason: Reason;
  /** A hint is `peeked` if it took a look at the stock, a `guess` if it should know a win and does not, and
   * `past-par` in a quick hand whose par is out of reach. */
  basis: 'fair' | 'peeked' | 'guess' | 'past-par';
  /** No win is known yet, so a longer search may find a better hint, or prove the game lost. */
  isUnsure?: boolean;
  /** What comes after the move, for automatic moves to keep to. */
  line?: readonly Move[];
}

/** Finds the hint for a position: on the course that the last hint took, or else on a new one. */
export class Hints {
  readonly #solver: Solver;
  readonly #oracle: Oracle;
  readonly #memory: Memory;
  /** This tab's own, in case the memory does not work. */
  readonly #latest: Partial<Record<VariantId, Finding>> = {};

  constructor(solver: Solver, oracle: Oracle, memory: Memory) {
    this.#solver = solver;
    this.#oracle = oracle;
    this.#memory = memory;
  }

  /** `none` if every move has been tried or loses, and nothing if the search was cancelled. */
  async find(
    game: Game,
    ms: number,
    { afresh = false } = {},
  ): Promise<Hint | 'lost' | 'none' | 'failed' | undefined> {
    const { variant, position } = game;
    if (game.start && !hasFaceDownCards(position))
      return this.#towardsPar(game, game.quick?.par ?? Infinity, ms);
    const onCourse = this.#follow(game, this.#memory.read(variant) ?? this.#latest[variant]);
    if (onCourse && !afresh) return onCourse;
    const known = this.#oracle.known(position);
    if (known?.verdict === 'lost') return 'lost';
    const win = known?.verdict === 'winnable' ? known.moves : undefined;
    const seen = hasLuckLeft(position) ? [] : history(game).map(positionToText);
    const course = await this.#solver.ask('advise', { variant, position, win, seen, ms });
    if (course === 'lost') this.#oracle.learnLost(position);
    if (typeof course !== 'object') return course;
    if (course.moves.length === 0) return 'none';
    const finding = (this.#latest[variant] = { start: position, ...course });
    this.#memory.write(variant, finding);
    return this.#follow(game, finding);
  }

  /** Each such hint leaves less to do, so there is no course to remember. */
  async #towardsPar(game: Game, par: number, ms: number): ReturnType<Hints['find']> {
    const { variant, position } = game;
    const answer = await this.#solver.ask('shortest', { variant, position, ms });
    if (typeof answer !== 'object') return answer;
    if (answer.verdict !== 'winnable') return answer.verdict === 'lost' ? 'lost' : 'none';
    return {
      move: answer.moves[0],
      reason: reasonFor(VARIANTS[variant], viewOf(position), answer.moves),
      basis: movesUsed(game) + costOf(answer.moves) > par ? 'past-par' : 'fair',
    };
  }

  /** The memory may hold anything, so its line is replayed before it is believed. */
  #follow({ variant: id, position }: Game, finding: Finding | undefined): Hint | undefined {
    const variant = VARIANTS[id];
    if (!finding || !isPositionOf(variant, finding.start)) return undefined;
    const { start, moves, advised, fair } = finding;
    const end = afterLegalMoves(variant, start, moves);
    if (!end) return undefined;
    if (isWon(end)) this.#oracle.learnLine(id, start, moves);
    // The last such place, so that a line which comes round again is cut short.
    const at = positionsAlong(variant, start, moves.slice(0, advised))
      .slice(0, -1)
      .map(positionToText)
      .lastIndexOf(positionToText(position));
    if (at < 0) return undefined;
    const [move, ...line] = moves.slice(at);
    const isGuess = !isWon(end) && !hasLuckLeft(position);
    return {
      move,
      // A fair hint's reason rests on no move that was chosen with a look at the stock.
      reason: reasonFor(variant, viewOf(position), moves.slice(at, at < fair ? fair : advised)),
      basis: isGuess ? 'guess' : at < fair ? 'fair' : 'peeked',
      isUnsure: !isWon(end),
      line: line.length > 0 ? line : undefined,
    };
  }
}
