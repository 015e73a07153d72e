import { untrack } from 'svelte';
import { LONG_RUN } from '@/lib/game/circles';
import { beginning, history, isFinished } from '@/lib/game/game';
import { isPositionOf } from '@/lib/rules/dealing';
import { afterLegalMoves, legalMoves } from '@/lib/rules/moves';
import { isWon, positionToText, type Move, type Position } from '@/lib/rules/position';
import { guess } from '@/lib/solver/players/guess';
import type { Answer } from '@/lib/solver/solve';
import type { Table } from '@/lib/table/table.svelte';
import { describeHint, describeLoss } from '@/lib/text/advice';
import { sentences, t } from '@/lib/text/catalogue';
import { Demo } from './demo.svelte';
import type { Memory } from './memory';
import { Oracle, type Solver } from './oracle';
import { outlookOf } from './unasked';
import { findWayBack } from './way-back';

/** A player who asks will wait longer than one who did not. */
const ASKED_MS = 3000;
const UNASKED_MS = 1500;

interface Hint {
  move: Move;
  text: string;
  /** The rest of the winning line. A guess has none. */
  line?: readonly Move[];
}

/** All that is being said about one position. It is dropped whole when the position changes. */
interface Advice {
  position: Position;
  verdict?: Answer['verdict'];
  /** Set while the player waits on the solver. */
  thinking?: boolean;
  hint?: Hint;
  demo?: Demo;
  /** With a loss: whether the deal could have been won at all. */
  dealVerdict?: Answer['verdict'];
  /** The player knows that the game is lost, and is playing on. */
  isLossDismissed?: boolean;
}

/** The solver's help at the table: hints, verdicts, a way back and a win played out. */
export class Advisor {
  readonly advice: Advice;
  readonly isStuck: boolean;
  readonly #table: Table;
  readonly #oracle: Oracle;
  readonly #memory: Memory;
  #latest = $state.raw<Advice>();
  /** Moves to let pass before checking again, after a check that ran out of time. */
  #movesUntilCheck = 0;
  #dealVerdict?: Answer['verdict'];

  /** Must be made where effects can live. */
  constructor(table: Table, solver: Solver, memory: Memory) {
    this.#oracle = new Oracle(solver);
    this.#memory = memory;
    this.#table = table;
    this.advice = $derived(
      this.#latest?.position === table.position ? this.#latest : { position: table.position },
    );
    this.isStuck = $derived(
      !isFinished(table.game) && legalMoves(table.variant, table.position).length === 0,
    );
    const deal = $derived(`${table.game.variant}/${table.game.deal}`);
    const showsVerdict = $derived(table.settings.showVerdict);
    $effect(() => {
      void deal;
      this.#oracle.forget();
      this.#movesUntilCheck = 0;
      this.#dealVerdict = undefined;
    });
    $effect(() => {
      const { position } = table;
      void showsVerdict;
      untrack(() => this.#turnTo(position));
    });
  }

  /** Plays legal moves as one turn. After the move that was hinted, automatic moves keep to the hint's line. */
  play(moves: readonly Move[]): void {
    const { hint, verdict, isLossDismissed } = this.advice;
    const table = this.#table;
    if (table.settings.showVerdict && verdict) table.markAssisted();
    table.play(moves, hint?.move === moves.join() ? hint.line : undefined);
    this.#oracle.cancel();
    this.#movesUntilCheck--;
    if (isLossDismissed && !this.isStuck) this.#update({ isLossDismissed });
    if (verdict === 'lost') this.#oracle.learnLost(table.position);
  }

  async hint(): Promise<void> {
    this.#recallLine();
    const answer = await this.#consultAloud();
    if (!answer) return;
    const { game, position, announcer } = this.#table;
    if (answer.verdict === 'lost') return;
    const won = answer.verdict === 'winnable';
    if (won) this.#memory.write(game.variant, { start: position, moves: answer.moves });
    const move = won
      ? answer.moves[0]
      : guess(game.variant, position, new Set(history(game).map(positionToText)));
    if (!move) {
      announcer.say(t('advice.no-guess'));
      return;
    }
    const text = sentences(!won && t('advice.guess'), describeHint(position, move));
    this.#update({ hint: { move, text, line: won ? answer.moves.slice(1) : undefined } });
    this.#table.markAssisted();
    announcer.announce(text);
  }

  async showMe(): Promise<void> {
    const answer = await this.#consultAloud();
    if (answer?.verdict === 'unknown') this.#table.announcer.say(t('advice.nothing-to-show'));
    if (answer?.verdict !== 'winnable') return;
    const demo = new Demo(this.#table.position, answer.moves, this.#table.surroundings.after, (text) =>
      this.#table.announcer.announce(text),
    );
    this.#update({ demo });
    this.#table.timekeeper.stop();
    this.#table.announcer.announce(t('demo.started', { moves: answer.moves.length }));
    demo.play();
  }

  async takeMeBack(): Promise<void> {
    const { game } = this.#table;
    this.#update({ thinking: true });
    const cursor = await findWayBack(game, this.#oracle);
    if (cursor === undefined || game.position !== this.#table.position) return;
    this.#update({ thinking: false });
    if (cursor === 'none') {
      this.#update({ dealVerdict: 'unknown' });
      this.#table.announcer.say(t('advice.no-way-back'));
      return;
    }
    this.#table.markAssisted();
    this.#table.rewind(cursor);
    this.#table.announcer.say(t('advice.went-back', { moves: game.cursor - cursor }));
  }

  /** In a tab that is in sight, gives the position a verdict if it may be lost, or if the setting asks for one. */
  review(): void {
    const { game, position, settings, surroundings } = this.#table;
    if (isFinished(game) || this.advice.verdict || this.advice.thinking || surroundings.isHidden()) return;
    const outlook = outlookOf(game);
    const remembered = this.#memory.read(game.variant);
    const wasLost =
      remembered?.moves.length === 0 && positionToText(remembered.start) === positionToText(position);
    if (outlook === 'lost' || wasLost) this.#oracle.learnLost(position);
    const isLost = this.#oracle.known(position)?.verdict === 'lost';
    if (isLost || settings.showVerdict || (outlook === 'doubtful' && this.#movesUntilCheck <= 0))
      void this.#consult(UNASKED_MS);
  }

  /** Puts away a hint or a demonstration, and stops a search that the player was waiting for. */
  dismiss(): void {
    const { demo, thinking } = this.advice;
    demo?.pause();
    if (thinking) this.#oracle.cancel();
    this.#update({ hint: undefined, demo: undefined, thinking: false });
    if (thinking) this.review();
  }

  dismissLoss(): void {
    if (this.advice.verdict === 'lost') this.#update({ isLossDismissed: true });
  }

  /** The memory may hold anything, so its line is replayed before it is believed. */
  #recallLine(): void {
    const { variant } = this.#table;
    const line = this.#memory.read(variant.id);
    const end = line && isPositionOf(variant, line.start) && afterLegalMoves(variant, line.start, line.moves);
    if (end && isWon(end)) this.#oracle.learnLine(line.start, line.moves);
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
    this.review();
  }

  async #consult(ms: number): Promise<Answer | undefined> {
    const { game, position, announcer } = this.#table;
    this.#update({});
    const answer = await this.#oracle.ask(game.variant, position, ms);
    const dealVerdict = answer?.verdict === 'lost' ? await this.#judgeDeal() : undefined;
    if (!answer || position !== this.#table.position) return undefined;
    this.#update({ verdict: answer.verdict, dealVerdict, thinking: false });
    if (answer.verdict === 'lost') this.#memory.write(game.variant, { start: position, moves: [] });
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

  async #consultAloud(): Promise<Answer | undefined> {
    if (isFinished(this.#table.game)) return undefined;
    this.dismiss();
    this.#table.announcer.clear();
    this.#table.announcer.announce('');
    this.#update({ thinking: true, isLossDismissed: false });
    const answer = await this.#consult(ASKED_MS);
    // Learning that a game is lost is help too.
    if (answer && answer.verdict !== 'unknown') this.#table.markAssisted();
    return answer;
  }
}
