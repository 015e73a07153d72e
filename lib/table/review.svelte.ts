import { everyMove, everyStanding, isFinished, type Game, type Standing } from '@/lib/game/game';
import { canLastCardGoUp } from '@/lib/rules/dead-end';
import { uncovers, untilUncovering } from '@/lib/rules/moves';
import type { Move, Position } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Weighing } from '@/lib/solver/coach/weigh';
import { Oracle, type Solver } from './advice/oracle';
import { lastWinnable } from './advice/way-back';

const MOST_MISTAKES = 3;
/** A smaller cost shows in the chart, but is not worth a lesson. */
const LEAST_MISTAKE = 0.03;

export interface Played {
  position: Position;
  move: Move;
  /** As the move counter shows it. */
  number: number;
  /** Before the move. */
  chance: number;
  cost: number;
  luck: number;
  slip?: Slip;
}

/** How a move threw away a sure win. It is `unknown` if the solver ran out of time after it. */
export type Slip = 'lost' | 'no-last-card' | 'unknown';

/** A position of the game, as far as it has been weighed. */
export interface Weighed extends Weighing {
  slip?: Slip;
}

/** What the coach makes of a game, worked out from its first move to its last. */
export class Review {
  readonly game: Game;
  /** A step is an index of these, and of the points. */
  readonly standings: readonly Standing[];
  readonly moves: readonly Move[];
  points = $state.raw<readonly Weighed[]>([]);
  state = $state<'working' | 'done' | 'failed'>('working');
  readonly #solver: Solver;

  constructor(game: Game, solver: Solver) {
    this.game = game;
    this.standings = everyStanding(game);
    this.moves = everyMove(game);
    // A failure ends the review as cancelling does, so that it is never taken for "no win was found".
    this.#solver = {
      cancel: () => solver.cancel(),
      ask: async (topic, question) => {
        const outcome = await solver.ask(topic, question);
        if (outcome !== 'failed') return outcome;
        this.state = 'failed';
        return undefined;
      },
    };
  }

  /** The steps of the costliest decisions, in the order that they were made. */
  get mistakes(): number[] {
    return [...this.points.entries()]
      .filter(([, { cost }]) => cost >= LEAST_MISTAKE)
      .sort(([, one], [, other]) => other.cost - one.cost)
      .slice(0, MOST_MISTAKES)
      .map(([step]) => step)
      .sort((one, other) => one - other);
  }

  /** The move that was made from a step, with all that is known of it so far. */
  playedAt(step: number): Played | undefined {
    const { position, moves } = this.standings[step];
    const { chance = 0, cost = 0, slip } = this.points.at(step) ?? {};
    const move = this.moves.at(step);
    return move === undefined
      ? undefined
      : { position, move, number: moves + 1, chance, cost, slip, luck: this.#luckAt(step) };
  }

  /** What the card that a step uncovered did to the chance. */
  #luckAt(step: number): number {
    const [point, next] = [this.points.at(step), this.points.at(step + 1)];
    const { position } = this.standings[step];
    const isLucky =
      point &&
      next &&
      hasLuckLeft(position) &&
      uncovers(VARIANTS[this.game.variant], position, this.moves[step]);
    return isLucky ? next.chance - (point.chance - point.cost) : 0;
  }

  get totals(): { cost: number; luck: number } {
    return {
      cost: this.points.reduce((sum, { cost }) => sum + cost, 0),
      luck: this.points.reduce((sum, _, step) => sum + this.#luckAt(step), 0),
    };
  }

  async start(): Promise<void> {
    while (this.points.length < this.standings.length) {
      const step = this.points.length;
      const more = await (hasLuckLeft(this.standings[step].position)
        ? this.#weighToUncovering(step)
        : this.#solveToEnd(step));
      if (typeof more !== 'object') return;
      this.points = [...this.points, ...more];
    }
    this.state = 'done';
  }

  stop(): void {
    this.#solver.cancel();
  }

  #weighToUncovering(step: number): Promise<Weighed[] | 'failed' | undefined> {
    const { variant } = this.game;
    const { position } = this.standings[step];
    const moves = untilUncovering(VARIANTS[variant], position, this.moves.slice(step));
    return this.#solver.ask('weigh', { variant, view: viewOf(position), moves });
  }

  /** With nothing hidden, a position can be won or it cannot, and at most one move makes the difference. */
  async #solveToEnd(step: number): Promise<Weighed[] | undefined> {
    const positions = this.standings.slice(step).map(({ position }) => position);
    if (isFinished(this.game)) return positions.map(() => ({ chance: 1, cost: 0 }));
    const oracle = new Oracle(this.#solver);
    const last = await lastWinnable(oracle, this.game.variant, positions);
    if (last === undefined) return undefined;
    const points = positions.map((_, n): Weighed => ({ chance: +(n <= last), cost: 0 }));
    const win = last >= 0 && last < positions.length - 1 ? oracle.known(positions[last]) : undefined;
    if (win?.verdict !== 'winnable') return points;
    const isLost = oracle.known(positions[last + 1])?.verdict === 'lost';
    const hasLastCard = canLastCardGoUp(VARIANTS[this.game.variant], positions[last + 1]);
    const slip = isLost ? (hasLastCard ? 'lost' : 'no-last-card') : 'unknown';
    return points.with(last, { chance: 1, cost: 1, better: win.moves, slip });
  }
}
