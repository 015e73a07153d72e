import { SvelteSet } from 'svelte/reactivity';
import { isFinished, type Game } from '@/lib/game/game';
import type { Solver } from '@/lib/table/advice/oracle';
import { outlookOf } from '@/lib/table/advice/unasked';

const PROOF_MS = 300;

/** `left` is a game that was given up before it was known to be lost. */
export type Outcome = 'won' | 'lost' | 'left';

/** How past games ended. A loss is told from a game that was only left as the table tells it, by the solver if need be. */
export class Outcomes {
  readonly #solver: Solver;
  readonly #proved = new SvelteSet<Game>();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  of(game: Game): Outcome {
    if (isFinished(game)) return 'won';
    return this.#proved.has(game) || outlookOf(game) === 'lost' ? 'lost' : 'left';
  }

  /** Goes through the doubtful ones, until the solver is cancelled. */
  async judge(games: readonly Game[]): Promise<void> {
    for (const game of games.filter((each) => !isFinished(each) && outlookOf(each) === 'doubtful')) {
      const answer = await this.#solver.ask('solve', {
        variant: game.variant,
        position: game.position,
        ms: PROOF_MS,
      });
      if (typeof answer !== 'object') return;
      if (answer.verdict === 'lost') this.#proved.add(game);
    }
  }
}
