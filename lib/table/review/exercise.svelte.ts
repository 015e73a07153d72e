import { applyMoves, positionsAlong } from '@/lib/rules/moves';
import type { Move, Position } from '@/lib/rules/position';
import { ideaOf, type Idea } from '@/lib/solver/coach/ideas';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Solver } from '@/lib/table/advice/oracle';
import type { Surroundings } from '@/lib/table/surroundings';
import type { Review } from './review.svelte';

const JUDGE_MS = 1500;
/** How long a try stays on the cards once it is judged. After a poor one, the player is eager for the next. */
const TRY_SHOWN_MS = { good: 1100, poor: 500 };
/** A long line is played faster. */
const PACE = { slowest: 750, fastest: 200, whole: 7000 };

/** `best` begins the better line, and `sound` is another move that keeps the chance. */
export type Judgement =
  { code: 'best' | 'sound' | 'same' | 'loses' | 'unsure' } | { code: 'worse'; chance: number };

/** One costly decision, for the player to make again. */
export class Exercise {
  readonly step: number;
  readonly start: Position;
  /** The better line, whole, and the chance that it keeps. */
  readonly line: readonly Move[];
  readonly chance: number;
  readonly idea: Idea | undefined;
  /** Nobody is asked to play in a game that was lost already. */
  readonly canBeTried: boolean;
  phase = $state<'asking' | 'judging' | 'showing'>('asking');
  judgement = $state.raw<Judgement>();
  position: Position;
  /** How many moves of the line have been played out. */
  shown = $state(0);
  readonly #review: Review;
  readonly #solver: Solver;
  readonly #after: Surroundings['after'];
  #cancel?: () => void;

  constructor(review: Review, step: number, solver: Solver, after: Surroundings['after']) {
    this.step = step;
    this.start = review.standings[step].position;
    this.position = $state.raw(this.start);
    this.line = review.points[step].better!;
    this.chance = review.points[step].chance;
    this.idea = ideaOf(review.variant, this.start, review.moves.slice(step), this.line);
    this.canBeTried = step < review.lostFrom;
    this.#review = review;
    this.#solver = solver;
    this.#after = after;
  }

  get takesMoves(): boolean {
    return this.phase === 'asking' && this.canBeTried;
  }

  /** Judges legal moves from the start. A good try leads on to the whole line, and a poor one is taken back. */
  async attempt(moves: readonly Move[]): Promise<void> {
    [this.phase, this.judgement] = ['judging', undefined];
    this.position = applyMoves(this.#review.variant, this.start, moves);
    const judgement = await this.#judge(moves);
    if (!judgement || this.phase !== 'judging') return;
    this.judgement = judgement;
    const isGood = judgement.code === 'best' || judgement.code === 'sound';
    this.#cancel = this.#after(TRY_SHOWN_MS[isGood ? 'good' : 'poor'], () => {
      if (judgement.code === 'best') this.#playFrom(moves.length);
      else if (judgement.code === 'sound') this.#playFrom(0);
      else [this.phase, this.position] = ['asking', this.start];
    });
  }

  /** Plays the whole line out. */
  show(): void {
    this.stop();
    this.judgement = undefined;
    this.#playFrom(0);
  }

  stop(): void {
    this.#cancel?.();
    this.#solver.cancel();
  }

  #playFrom(shown: number): void {
    this.phase = 'showing';
    this.shown = shown;
    this.position = positionsAlong(this.#review.variant, this.start, this.line.slice(0, shown)).at(-1)!;
    const pace = Math.max(PACE.fastest, Math.min(PACE.slowest, PACE.whole / this.line.length));
    if (shown < this.line.length) this.#cancel = this.#after(pace, () => this.#playFrom(shown + 1));
  }

  async #judge(moves: readonly Move[]): Promise<Judgement | undefined> {
    const { game, moves: played } = this.#review;
    if (moves.every((move, n) => move === this.line[n])) return { code: 'best' };
    if (moves.every((move, n) => move === played[this.step + n])) return { code: 'same' };

    const { variant } = game;
    if (!hasLuckLeft(this.start)) {
      const answer = await this.#solver.ask('solve', { variant, position: this.position, ms: JUDGE_MS });
      const verdict = answer === 'failed' ? 'unknown' : answer?.verdict;
      return verdict && { code: ({ winnable: 'sound', lost: 'loses', unknown: 'unsure' } as const)[verdict] };
    }
    const weighed = await this.#solver.ask('weigh', { variant, view: viewOf(this.start), moves: [...moves] });
    if (typeof weighed !== 'object') return weighed && { code: 'unsure' };
    const costly = weighed.findLast(({ cost }) => cost > 0);
    return costly ? { code: 'worse', chance: costly.chance - costly.cost } : { code: 'sound' };
  }
}
