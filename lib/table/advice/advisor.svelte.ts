import { untrack } from 'svelte';
import { LONG_RUN } from '@/lib/game/circles';
import { verdictChoiceOf } from '@/lib/progress/records/settings';
import { beginning, isFinished } from '@/lib/game/game';
import { dealAddress } from '@/lib/rules/deal-address';
import { legalMoves } from '@/lib/rules/moves';
import { positionToText, type Move, type Position } from '@/lib/rules/position';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Answer } from '@/lib/solver/solve';
import type { Table } from '@/lib/table/table.svelte';
import { describeLoss, describeWayBack, narrateHint } from '@/lib/text/advice';
import { sentences, t } from '@/lib/text/catalogue';
import { Demo } from './demo.svelte';
import { Hints, type Hint } from './hints';
import { lossAt, type Memory } from './memory';
import { Oracle, type Solver } from './oracle';
import { outlookOf } from './unasked';
import { findWayBack } from './way-back';

/** A player who asks will wait longer than one who did not. */
const ASKED_MS = 3000;
const UNASKED_MS = 1500;

/** All that is being said about one position. It is dropped whole when the position changes. */
interface Advice {
  position: Position;
  verdict?: Answer['verdict'];
  /** The coach's chance of winning, if the setting asks for that. */
  chance?: number;
  /** Set while the player waits on the solver. */
  thinking?: boolean;
  hint?: Hint;
  demo?: Demo;
  /** With a loss: whether the deal could have been won at all. */
  dealVerdict?: Answer['verdict'];
  /** The player knows that the game is lost, and is playing on. */
  isLossDismissed?: boolean;
}

/** The help at the table: hints, verdicts, a way back and a win played out. */
export class Advisor {
  readonly advice: Advice;
  readonly isStuck: boolean;
  readonly #table: Table;
  readonly #solver: Solver;
  readonly #oracle: Oracle;
  readonly #hints: Hints;
  readonly #memory: Memory;
  #latest = $state.raw<Advice>();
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
    this.advice = $derived(
      this.#latest?.position === table.position ? this.#latest : { position: table.position },
    );
    this.isStuck = $derived(
      !isFinished(table.game) && legalMoves(table.variant, table.position).length === 0,
    );
    const deal = $derived(dealAddress(table.game));
    const shown = $derived(verdictChoiceOf(table.settings));
    $effect(() => {
      void deal;
      this.#oracle.forget();
      this.#movesUntilCheck = 0;
      this.#dealVerdict = undefined;
    });
    $effect(() => {
      const { position } = table;
      void shown;
      untrack(() => this.#turnTo(position));
    });
  }

  /** Plays legal moves as one turn. After the move that was hinted, automatic moves keep to the hint's line. */
  play(moves: readonly Move[]): void {
    const { hint, verdict, chance, isLossDismissed } = this.advice;
    const table = this.#table;
    if (table.settings.showVerdict && (verdict ?? chance) !== undefined) table.markAssisted();
    table.play(moves, hint?.move === moves.join() ? hint.line : undefined);
    this.#oracle.cancel();
    this.#movesUntilCheck--;
    if (isLossDismissed && !this.isStuck) this.#update({ isLossDismissed });
    if (verdict === 'lost') this.#oracle.learnLost(table.position);
  }

  async hint(): Promise<void> {
    const { game, position, announcer } = this.#table;
    if (!this.#startThinking()) return;
    const hint = await this.#hints.find(game, ASKED_MS);
    if (!hint || position !== this.#table.position) return;
    if (hint === 'lost') return void (await this.#consultAloud());
    this.#update({ thinking: false, hint: typeof hint === 'object' ? hint : undefined });
    this.check();
    if (typeof hint === 'string') {
      announcer.say(t(hint === 'none' ? 'advice.no-guess' : 'advice.failed'));
      return;
    }
    this.#table.markAssisted();
    announcer.announce(narrateHint(position, hint));
  }

  async showMe(): Promise<void> {
    const answer = this.#startThinking() ? await this.#consultAloud() : undefined;
    if (answer?.verdict === 'unknown') this.#table.announcer.say(t('advice.nothing-to-show'));
    if (answer?.verdict !== 'winnable') return;
    const { variant, position, surroundings, announcer } = this.#table;
    const demo = new Demo(variant, position, answer.moves, surroundings.after, (text) =>
      announcer.announce(text),
    );
    this.#update({ demo });
    this.#table.timekeeper.stop();
    announcer.announce(t('demo.started', { moves: answer.moves.length }));
    demo.play();
  }

  /** Makes the moves that the demonstration has shown so far the player's own. */
  takeOver(): void {
    const { demo } = this.advice;
    this.dismiss();
    if (!demo) return;
    this.#table.playEach(demo.moves.slice(0, demo.played));
    this.#table.announcer.say(t('demo.handed-over'));
  }

  async takeMeBack(): Promise<void> {
    const { game } = this.#table;
    this.#update({ thinking: true });
    const way = await findWayBack(game, this.#oracle, this.#solver);
    if (!way || game.position !== this.#table.position) return;
    this.#update({ thinking: false });
    if (way === 'none') {
      this.#update({ dealVerdict: 'unknown' });
      this.#table.announcer.say(t('advice.no-way-back'));
      return;
    }
    this.#table.markAssisted();
    this.#table.rewind(way.cursor);
    this.#table.announcer.say(describeWayBack(game, this.#table.game, way), { lasting: true });
  }

  /** In a tab that is in sight, gives the position a verdict if it may be lost, or if the setting asks for one. */
  check(): void {
    const { game, position, settings, surroundings } = this.#table;
    if (isFinished(game) || this.advice.verdict || this.advice.thinking || surroundings.isHidden()) return;
    const outlook = outlookOf(game);
    const remembered = this.#memory.read(game.variant);
    const wasLost =
      remembered?.moves.length === 0 && positionToText(remembered.start) === positionToText(position);
    if (outlook === 'lost' || wasLost) this.#oracle.learnLost(position);
    const isLost = this.#oracle.known(position)?.verdict === 'lost';
    if (!isLost && verdictChoiceOf(settings) === 'chance' && hasLuckLeft(position)) {
      if (this.advice.chance === undefined) void this.#askChance();
    } else if (isLost || settings.showVerdict || (outlook === 'doubtful' && this.#movesUntilCheck <= 0))
      void this.#consult(UNASKED_MS);
  }

  /** Puts away a hint or a demonstration, and stops a search that the player was waiting for. */
  dismiss(): void {
    const { demo, thinking } = this.advice;
    demo?.pause();
    if (thinking) this.#oracle.cancel();
    this.#update({ hint: undefined, demo: undefined, thinking: false });
    if (thinking) this.check();
  }

  dismissLoss(): void {
    if (this.advice.verdict === 'lost') this.#update({ isLossDismissed: true });
  }

  #update(change: Partial<Advice>): void {
    this.#latest = { ...this.advice, ...change };
  }

  #turnTo(position: Position): void {
    if (this.#latest && this.#latest.position !== position) {
      this.#latest.demo?.pause();
      this.#latest = undefined;
      this.#oracle.cancel();
    }
    this.check();
  }

  async #consult(ms: number): Promise<Answer | undefined> {
    const { game, position, announcer } = this.#table;
    this.#update({});
    const answer = await this.#oracle.ask(game.variant, position, ms);
    const dealVerdict = answer?.verdict === 'lost' ? await this.#judgeDeal() : undefined;
    if (!answer || position !== this.#table.position) return undefined;
    this.#update({ verdict: answer.verdict, dealVerdict, thinking: false });
    if (answer.verdict === 'lost') this.#memory.write(game.variant, lossAt(position));
    if (answer.verdict === 'unknown') this.#movesUntilCheck = LONG_RUN / 2;
    if (answer.verdict === 'lost' && !this.advice.isLossDismissed) {
      announcer.announce(sentences(announcer.spoken.text, describeLoss(this.isStuck)));
    }
    return answer;
  }

  /** Graded and daily deals are all winnable. Any other is solved, once. */
  async #judgeDeal(): Promise<Answer['verdict'] | undefined> {
    const { game } = this.#table;
    if (game.grade ?? game.daily) return 'winnable';
    return (this.#dealVerdict ??= (await this.#oracle.ask(game.variant, beginning(game).position, UNASKED_MS))
      ?.verdict);
  }

  async #askChance(): Promise<void> {
    const { game, position } = this.#table;
    this.#update({});
    const chance = await this.#solver.ask('chance', { variant: game.variant, view: viewOf(position) });
    if (chance === undefined || position !== this.#table.position) return;
    this.#update(chance === 'failed' ? { verdict: 'unknown' } : { chance });
  }

  /** Clears the way for an answer that the player has asked for, if there is a game to advise on. */
  #startThinking(): boolean {
    if (isFinished(this.#table.game)) return false;
    this.dismiss();
    this.#table.announcer.clear();
    this.#table.announcer.announce('');
    this.#update({ thinking: true, isLossDismissed: false });
    return true;
  }

  async #consultAloud(): Promise<Answer | undefined> {
    const answer = await this.#consult(ASKED_MS);
    // Learning that a game is lost is help too.
    if (answer && answer.verdict !== 'unknown') this.#table.markAssisted();
    return answer;
  }
}
