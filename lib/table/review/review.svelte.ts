import { everyMove, everyStanding, everyTurn, isFinished, type Game, type Standing } from '@/lib/game/game';
import { applyMove, uncovers, untilUncovering } from '@/lib/rules/moves';
import type { Move, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS } from '@/lib/rules/variants';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Weighing } from '@/lib/solver/coach/weigh';
import { hastyMoves } from '@/lib/solver/players/guess';
import { Oracle, type Solver } from '@/lib/table/advice/oracle';
import { lastWinnable } from '@/lib/table/advice/way-back';

const MOST_MISTAKES = 3;
/** A smaller difference shows in the chart, but is worth neither a lesson nor praise. */
const LEAST = { mistake: 0.03, gain: 0.05 };
/** As long as the table may have searched before it called the game lost. */
const LAST_POSITION_MS = 3000;
/** Once every card is in sight, so many of the moves that a hasty player would have made are solved, briefly. */
const HASTY_PROBES = { count: 12, ms: 80 };

export interface Played {
  position: Position;
  move: Move;
  /** As the move counter shows it. */
  number: number;
  /** Before the move. */
  chance: number;
  cost: number;
  luck: number;
  /** False for a move that was hinted or automatic. */
  isOwn: boolean;
}

/** The move after which no win is known, with the cards as they really lay. It `isProved` if there is none. */
export interface Turning {
  step: number;
  isProved: boolean;
  cause: 'choice' | 'luck' | 'not-own';
}

/** What the coach makes of a game, worked out from its first move to its last. */
export class Review {
  readonly game: Game;
  readonly variant: Variant;
  /** A step is an index of these, and of the points. */
  readonly standings: readonly Standing[];
  readonly moves: readonly Move[];
  points = $state.raw<readonly Weighing[]>([]);
  state = $state<'working' | 'done' | 'failed'>('working');
  /** The last step from which a win is known, and the first from which there is known to be none. */
  lastWinnable = $state(Infinity);
  lostFrom = $state(Infinity);
  readonly #isOwn: readonly boolean[];
  readonly #solver: Solver;
  readonly #oracle: Oracle;

  constructor(game: Game, solver: Solver) {
    this.game = game;
    this.variant = VARIANTS[game.variant];
    this.standings = everyStanding(game);
    this.moves = everyMove(game);
    this.#isOwn = everyTurn(game).flatMap(({ advised, played, automatic }) => [
      ...played.map(() => !advised),
      ...automatic.map(() => false),
    ]);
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
    this.#oracle = new Oracle(this.#solver);
  }

  /** The steps of the player's costliest decisions, the worst first. Those made in a game already lost come last. */
  get mistakes(): number[] {
    const weight = (step: number): number => this.points[step].cost + Number(step < this.lostFrom);
    return this.#ownSteps(
      ({ cost }, step) => cost >= LEAST.mistake || (cost > 0 && step === this.lastWinnable),
    )
      .sort((one, other) => weight(other) - weight(one))
      .slice(0, MOST_MISTAKES);
  }

  /** The step at which the player gained most over a hasty one. */
  get best(): number | undefined {
    const gain = (step: number): number => this.points[step].spurned!.gain;
    return this.#ownSteps(
      ({ spurned }, step) =>
        spurned?.isTempting === true && spurned.gain >= LEAST.gain && step < this.lostFrom,
    )
      .sort((one, other) => gain(other) - gain(one))
      .at(0);
  }

  /** The player's own decisions on which the odds hung, and how many of those kept them. */
  get decisions(): { count: number; kept: number } {
    const kept = this.#ownSteps(({ spurned }) => spurned !== undefined).length;
    return { kept, count: kept + this.#ownSteps(({ cost }) => cost > 0).length };
  }

  get turning(): Turning | undefined {
    const step = this.lastWinnable;
    if (this.state !== 'done' || step < 0 || step >= this.moves.length) return undefined;
    const cause = this.points[step].cost === 0 ? 'luck' : this.#isOwn[step] ? 'choice' : 'not-own';
    return { step, cause, isProved: this.lostFrom === step + 1 };
  }

  /** The move that was made from a step, with all that is known of it so far. */
  playedAt(step: number): Played | undefined {
    const { position, moves } = this.standings[step];
    const { chance = 0, cost = 0 } = this.points.at(step) ?? {};
    const move = this.moves.at(step);
    if (move === undefined) return undefined;
    return {
      position,
      move,
      number: moves + 1,
      chance,
      cost,
      luck: this.#luckAt(step),
      isOwn: this.#isOwn[step],
    };
  }

  async start(): Promise<void> {
    if (!isFinished(this.game) && !(await this.#findTheLoss())) return;
    while (this.points.length < this.standings.length) {
      const step = this.points.length;
      const more = await (hasLuckLeft(this.standings[step].position)
        ? this.#weighToUncovering(step)
        : this.#weighInTheOpen(step));
      if (typeof more !== 'object') return;
      this.points = [...this.points, ...more];
    }
    this.state = 'done';
  }

  stop(): void {
    this.#solver.cancel();
  }

  #ownSteps(isWanted: (point: Weighing, step: number) => boolean): number[] {
    return this.points.flatMap((point, step) => (this.#isOwn[step] && isWanted(point, step) ? step : []));
  }

  /** What the card that a step uncovered did to the chance. */
  #luckAt(step: number): number {
    const [point, next] = [this.points.at(step), this.points.at(step + 1)];
    const { position } = this.standings[step];
    const isLucky =
      point && next && hasLuckLeft(position) && uncovers(this.variant, position, this.moves[step]);
    return isLucky ? next.chance - (point.chance - point.cost) : 0;
  }

  /** This alone looks at the stock, and it blames no move. False if it was stopped. */
  async #findTheLoss(): Promise<boolean> {
    const [oracle, { variant }] = [this.#oracle, this.game];
    const positions = this.standings.map(({ position }) => position);
    const end = await oracle.ask(variant, positions.at(-1)!, LAST_POSITION_MS);
    if (!end) return false;
    const last =
      end.verdict === 'winnable'
        ? this.moves.length
        : await lastWinnable(oracle, variant, positions.slice(0, -1));
    if (last === undefined) return false;
    const lost = positions.findIndex((position) => oracle.known(position)?.verdict === 'lost');
    [this.lastWinnable, this.lostFrom] = [last, lost < 0 ? Infinity : lost];
    return true;
  }

  #weighToUncovering(step: number): Promise<Weighing[] | 'failed' | undefined> {
    const { position } = this.standings[step];
    const moves = untilUncovering(this.variant, position, this.moves.slice(step));
    return this.#solver.ask('weigh', { variant: this.game.variant, view: viewOf(position), moves });
  }

  /** With nothing hidden, a position can be won or it cannot, and at most one move makes the difference. */
  async #weighInTheOpen(first: number): Promise<Weighing[] | undefined> {
    const points: Weighing[] = [];
    let probes = HASTY_PROBES.count;
    // Backwards, since late positions are solved at once.
    for (let step = this.moves.length; step >= first; step--) {
      const { position } = this.standings[step];
      const point: Weighing = { chance: Number(step <= this.lastWinnable), cost: 0 };
      points.unshift(point);
      const win =
        step === this.lastWinnable && step < this.moves.length ? this.#oracle.known(position) : undefined;
      if (win?.verdict === 'winnable') Object.assign(point, { cost: 1, better: win.moves });

      const move =
        step < this.lastWinnable &&
        this.#isOwn[step] &&
        probes > 0 &&
        hastyMoves(this.game.variant, position).at(0);
      if (!move || move === this.moves[step]) continue;
      probes--;
      const answer = await this.#oracle.ask(
        this.game.variant,
        applyMove(this.variant, position, move),
        HASTY_PROBES.ms,
      );
      if (!answer) return undefined;
      if (answer.verdict === 'lost') point.spurned = { move, gain: 1, isTempting: true };
    }
    return points;
  }
}
