import { untrack } from 'svelte';
import { LONG_RUN } from '@/lib/game/circles';
import { dealt, isFinished, isSameDeal, rewind, type Deal, type Game } from '@/lib/game/game';
import { verdictChoiceOf } from '@/lib/progress';
import { legalMoves } from '@/lib/rules/moves';
import { positionToText, type Move, type Position } from '@/lib/rules/position';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Answer } from '@/lib/solver/solve';
import type { TableEvent } from './events';
import type { Table } from './table.svelte';
import { Demo } from './demo.svelte';
import { Hints, type Hint } from './advice/hints';
import { lossAt, type Memory } from './advice/memory';
import { Oracle, type Solver } from './advice/oracle';
import { outlookOf } from './advice/unasked';
import { findWayBack } from './advice/way-back';

/** A player who asks will wait longer than one who did not. */
const ASKED_MS = 3000;
/** A hint comes within a second, the worker's start included. If it is unsure, the search goes on behind it. */
const FIRST_HINT_MS = 600;
const UNASKED_MS = 1500;

/** What the player has asked for. */
type Advice = { kind: 'idle' | 'thinking' } | { kind: 'hint'; hint: Hint } | { kind: 'demo'; demo: Demo };

/** What is known of the position's chances. `deal` says whether the deal could have been won at all, once that is known. */
export type Prospect =
  | { kind: 'unchecked' | 'winnable' | 'unknown' }
  | { kind: 'chance'; chance: number }
  | { kind: 'lost'; deal?: Answer['verdict']; isDismissed: boolean };

/** The help at the table: hints, verdicts, a way back and a win played out. All of it goes when the position changes. */
export class Advisor {
  advice = $state.raw<Advice>({ kind: 'idle' });
  prospect = $state.raw<Prospect>({ kind: 'unchecked' });
  readonly isStuck: boolean;
  readonly #table: Table;
  readonly #solver: Solver;
  readonly #oracle: Oracle;
  readonly #hints: Hints;
  readonly #memory: Memory;
  #deal: Deal;
  #position: Position;
  /** Moves to let pass before checking again, after a check that ran out of time. */
  #movesUntilCheck = 0;
  #dealVerdict?: Answer['verdict'];

  /** Must be made where effects can live. */
  constructor(table: Table, solver: Solver, memory: Memory) {
    this.#solver = solver;
    this.#oracle = new Oracle(solver);
    this.#hints = new Hints(solver, this.#oracle, memory);
    this.#memory = memory;
    this.#table = table;
    [this.#deal, this.#position] = [table.game, table.position];
    this.isStuck = $derived(
      !isFinished(table.game) && legalMoves(table.variant, table.position).length === 0,
    );
    table.subscribe((event) => this.#follow(event));
    const shown = $derived(verdictChoiceOf(table.settings));
    $effect(() => {
      void shown;
      untrack(() => {
        if (this.prospect.kind !== 'lost') this.prospect = { kind: 'unchecked' };
        this.check();
      });
    });
  }

  /** A short hand tells of a loss by itself, and that is no help. */
  get showsVerdict(): boolean {
    const { settings, game } = this.#table;
    return settings.showVerdict && !game.start && !isFinished(game);
  }

  get hinted(): Hint | undefined {
    return this.advice.kind === 'hint' ? this.advice.hint : undefined;
  }

  get demo(): Demo | undefined {
    return this.advice.kind === 'demo' ? this.advice.demo : undefined;
  }

  /** Plays legal moves as one turn. After the move that was hinted, automatic moves keep to the hint's line. */
  play(moves: readonly Move[]): void {
    const [table, hint] = [this.#table, this.hinted];
    if (this.showsVerdict && this.prospect.kind !== 'unchecked') table.noteHelp();
    table.play(moves, hint?.move === moves.join() ? hint : undefined);
  }

  async hint(): Promise<void> {
    const table = this.#table;
    const { game, position } = table;
    if (!this.#startThinking()) return;
    const hint = await this.#hints.find(game, FIRST_HINT_MS);
    if (!hint || position !== table.position) return;
    if (hint === 'lost') return void (await this.#consultAloud());
    this.advice = typeof hint === 'object' ? { kind: 'hint', hint } : { kind: 'idle' };
    if (typeof hint === 'string')
      table.remark({ type: 'no-advice', code: hint === 'none' ? 'no-guess' : hint });
    else {
      table.noteHelp();
      table.remark({ type: 'hinted', hint });
      if (hint.isUnsure) await this.#lookFurther(game, hint);
    }
    this.check();
  }

  async showMe(): Promise<void> {
    const table = this.#table;
    if (!this.#startThinking()) return;
    // A quick hand's solution is shown from its start, wherever play has gone since.
    const from = table.game.quick ? rewind(table.game, 0) : table.game;
    const answer = await (from.quick ? this.#solutionOf(from) : this.#consultAloud());
    if (answer?.verdict === 'unknown') table.remark({ type: 'no-advice', code: 'nothing-to-show' });
    if (answer?.verdict !== 'winnable') return;
    const demo = new Demo(table, from, answer.moves);
    this.advice = { kind: 'demo', demo };
    table.pause();
    table.remark({ type: 'demo-started', moves: from.quick?.par ?? answer.moves.length });
    demo.play();
  }

  /** Makes the moves that the demonstration has shown so far the player's own, each as a turn with nothing automatic. */
  takeOver(): void {
    const { demo } = this;
    this.dismiss();
    if (demo?.played) this.#table.advance({ ...demo.game, assisted: true }, { type: 'handed-over' });
  }

  async takeMeBack(): Promise<void> {
    const table = this.#table;
    const { game } = table;
    this.advice = { kind: 'thinking' };
    const way = await findWayBack(game, this.#oracle, this.#solver);
    if (!way || game.position !== table.position) return;
    this.advice = { kind: 'idle' };
    if (way === 'none') {
      this.prospect = { kind: 'lost', deal: 'unknown', isDismissed: false };
      table.remark({ type: 'no-advice', code: 'no-way-back' });
      return;
    }
    if (!game.start) table.noteHelp();
    table.advance(
      rewind(table.game, way.cursor),
      game.start ? { type: 'undone' } : { type: 'went-back', from: game, way },
    );
  }

  /** In a tab that is in sight, gives the position a verdict if it may be lost, or if the setting asks for one. */
  check(): void {
    const { game, position, settings, surroundings } = this.#table;
    const isOpen = this.prospect.kind === 'unchecked' || this.prospect.kind === 'chance';
    if (isFinished(game) || !isOpen || this.advice.kind === 'thinking' || surroundings.isHidden()) return;
    const outlook = outlookOf(game);
    const remembered = this.#memory.read(game.variant);
    const wasLost =
      remembered?.moves.length === 0 && positionToText(remembered.start) === positionToText(position);
    if (outlook === 'lost' || wasLost) this.#oracle.learnLost(position);
    const isLost = this.#oracle.known(position)?.verdict === 'lost';
    if (!isLost && verdictChoiceOf(settings) === 'chance' && hasLuckLeft(position)) {
      if (this.prospect.kind === 'unchecked') void this.#askChance();
    } else if (isLost || this.showsVerdict || (outlook === 'doubtful' && this.#movesUntilCheck <= 0))
      void this.#consult(UNASKED_MS);
  }

  /** Puts away a hint or a demonstration, and stops a search that the player was waiting for. */
  dismiss(): void {
    const wasThinking = this.advice.kind === 'thinking';
    this.demo?.pause();
    this.advice = { kind: 'idle' };
    if (!wasThinking) return;
    this.#oracle.cancel();
    this.check();
  }

  /** The player knows that the game is lost, and is playing on. */
  dismissLoss(): void {
    if (this.prospect.kind === 'lost') this.prospect = { ...this.prospect, isDismissed: true };
  }

  /** Replaces a hint that is still on show, if a longer search knows better. */
  async #lookFurther(game: Game, shown: Hint): Promise<void> {
    const hint = await this.#hints.find(game, ASKED_MS, { afresh: true });
    if (this.hinted !== shown) return;
    if (hint === 'lost') {
      this.advice = { kind: 'idle' };
      await this.#consultAloud();
    } else if (typeof hint === 'object' && !hint.isUnsure) {
      this.advice = { kind: 'hint', hint };
      if (hint.move !== shown.move) this.#table.remark({ type: 'hinted', hint });
    }
  }

  #follow({ type }: TableEvent): void {
    const { game, position } = this.#table;
    if (position === this.#position) return;
    this.#position = position;
    this.demo?.pause();
    this.advice = { kind: 'idle' };
    this.#oracle.cancel();
    if (!isSameDeal(game, this.#deal)) {
      [this.#deal, this.#movesUntilCheck, this.#dealVerdict] = [game, 0, undefined];
      this.#oracle.forget();
    }
    if (type === 'played') this.#movesUntilCheck--;
    // No move saves a lost game, and one that has none left is told again.
    const loss = type === 'played' && this.prospect.kind === 'lost' ? this.prospect : undefined;
    if (loss) this.#learnLoss(game.variant, position);
    this.prospect = loss?.isDismissed && !this.isStuck ? loss : { kind: 'unchecked' };
    this.check();
  }

  #learnLoss(variant: Deal['variant'], position: Position): void {
    this.#oracle.learnLost(position);
    this.#memory.write(variant, lossAt(position));
  }

  async #consult(ms: number): Promise<Answer | undefined> {
    const { game, position } = this.#table;
    const answer = await this.#oracle.ask(game.variant, position, ms);
    if (!answer || position !== this.#table.position) return undefined;
    const { verdict } = answer;
    if (this.advice.kind === 'thinking') this.advice = { kind: 'idle' };
    this.prospect =
      verdict === 'lost' ? { kind: verdict, deal: this.#dealVerdict, isDismissed: false } : { kind: verdict };
    if (verdict === 'unknown') this.#movesUntilCheck = LONG_RUN / 2;
    if (verdict !== 'lost') return answer;
    this.#learnLoss(game.variant, position);
    this.#table.remark({ type: 'lost', isStuck: this.isStuck });
    await this.#judgeDeal();
    return answer;
  }

  /** Graded deals, dailies and short hands are all winnable. Any other is solved once, after the loss has been told. */
  async #judgeDeal(): Promise<void> {
    const { game } = this.#table;
    const isProved = game.grade ?? game.daily ?? game.start;
    const deal = isProved
      ? 'winnable'
      : (this.#dealVerdict ??
        (await this.#oracle.ask(game.variant, dealt(game).position, UNASKED_MS))?.verdict);
    if (!isSameDeal(game, this.#deal)) return;
    this.#dealVerdict = deal;
    if (this.prospect.kind === 'lost') this.prospect = { ...this.prospect, deal };
  }

  async #askChance(): Promise<void> {
    const { game, position } = this.#table;
    const chance = await this.#solver.ask('chance', { variant: game.variant, view: viewOf(position) });
    if (chance === undefined || position !== this.#table.position) return;
    this.prospect = chance === 'failed' ? { kind: 'unknown' } : { kind: 'chance', chance };
  }

  /** Clears the way for an answer that the player has asked for, if there is a game to advise on. */
  #startThinking(): boolean {
    if (isFinished(this.#table.game)) return false;
    this.dismiss();
    this.advice = { kind: 'thinking' };
    this.#table.remark({ type: 'thinking' });
    return true;
  }

  async #solutionOf({ variant, position }: Game): Promise<Answer | undefined> {
    const answer = await this.#solver.ask('shortest', { variant, position, ms: ASKED_MS });
    if (!answer) return undefined;
    this.advice = { kind: 'idle' };
    if (answer === 'failed') return { verdict: 'unknown' };
    this.#table.noteHelp();
    return answer;
  }

  async #consultAloud(): Promise<Answer | undefined> {
    const { game, store } = this.#table;
    const answer = await this.#consult(ASKED_MS);
    // Learning that a game is lost is help too.
    if (answer && answer.verdict !== 'unknown' && !game.assisted) void store.noteHelp(game);
    return answer;
  }
}
