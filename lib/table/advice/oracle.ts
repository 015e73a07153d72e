import { positionsAlong } from '@/lib/rules/moves';
import { positionToText, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import type { Answer } from '@/lib/solver/solve';
import type { SolverClient } from '@/lib/solver/worker/client';

export type Solver = Pick<SolverClient, 'ask' | 'cancel'>;

/** Keeps a marathon with the verdict showing from growing without end. */
const MOST_REMEMBERED = 3000;

/** The solver, with a memory. Every position along a winning line is answered by the rest of that line. */
export class Oracle {
  readonly #solver: Solver;
  readonly #known = new Map<string, Answer>();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  known(position: Position): Answer | undefined {
    return this.#known.get(positionToText(position));
  }

  /** Nothing if the question was cancelled or replaced. */
  async ask(variant: VariantId, position: Position, ms: number): Promise<Answer | undefined> {
    const answer = this.known(position) ?? (await this.#solver.ask('solve', { variant, position, ms }));
    if (answer === 'failed') return { verdict: 'unknown' };
    if (this.#known.size > MOST_REMEMBERED) this.forget();
    if (answer?.verdict === 'winnable') this.learnLine(variant, position, answer.moves);
    if (answer?.verdict === 'lost') this.learnLost(position);
    return answer;
  }

  learnLost(position: Position): void {
    this.#known.set(positionToText(position), { verdict: 'lost' });
  }

  cancel(): void {
    this.#solver.cancel();
  }

  forget(): void {
    this.#known.clear();
  }

  /** A line overwrites all that it passes through, so from any position what is known leads straight to a win. */
  learnLine(variant: VariantId, start: Position, moves: Move[]): void {
    for (const [index, position] of positionsAlong(VARIANTS[variant], start, moves).slice(0, -1).entries())
      this.#known.set(positionToText(position), { verdict: 'winnable', moves: moves.slice(index) });
  }
}
