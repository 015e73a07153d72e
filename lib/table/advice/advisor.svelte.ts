import { untrack } from 'svelte';
import { counted, describeAdvice } from '@/lib/text/piles';
import { isGoingInCircles, LONG_RUN } from '@/lib/game/circles';
import { history, isFinished } from '@/lib/game/game';
import { legalMoves } from '@/lib/rules/moves';
import { positionToText, type Move, type Position } from '@/lib/rules/position';
import { SolverClient } from '@/lib/solver/worker/client';
import { guess } from '@/lib/solver/players/guess';
import type { Answer } from '@/lib/solver/solve';
import { Demo } from './demo.svelte';
import { keepLine, keptLine } from '@/lib/newtab/last-line';
import { Oracle } from './oracle';
import type { Table } from '@/lib/table/table.svelte';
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
  noWayBack?: boolean;
  /** The player knows that the game is lost, and is playing on. */
  isHushed?: boolean;
}

/** The solver's help at the table: hints, verdicts, a way back and a win played out. */
export class Advisor {
  readonly advice: Advice;
  readonly isStuck: boolean;
  readonly #table: Table;
  readonly #oracle = new Oracle(new SolverClient());
  #latest = $state.raw<Advice>();
  /** Moves to let pass before checking again, after a check that ran out of time. */
  #respite = 0;

  /** Must be made where effects can live. */
  constructor(table: Table) {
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
      this.#respite = 0;
    });
    $effect(() => {
      const { position } = table;
      void showsVerdict;
      untrack(() => this.#meet(position));
    });
  }

  /** Plays a move. If it is the one hinted, automatic moves keep to the hint's line. */
  play(move: Move): boolean {
    const { hint, verdict, isHushed } = this.advice;
    const table = this.#table;
    if (table.settings.showVerdict && verdict) table.markAssisted();
    if (!table.move(move, hint?.move === move ? hint.line : undefined)) return false;
    this.#oracle.cancel();
    if (isHushed && !this.isStuck) this.#update({ isHushed });
    if (verdict === 'lost') this.#oracle.learnLost(table.position);
    else if (this.#respite-- <= 0 && isGoingInCircles(table.game)) void this.#consult(UNASKED_MS);
    return true;
  }

  async hint(): Promise<void> {
    const kept = keptLine(this.#table.variant);
    if (kept) this.#oracle.learnLine(kept.start, kept.moves);
    const answer = await this.#consultAloud();
    if (!answer) return;
    const { game, position, messages } = this.#table;
    if (answer.verdict === 'lost') return;
    const won = answer.verdict === 'winnable';
    if (won) keepLine(this.#table.variant, { start: position, moves: answer.moves });
    const move = won
      ? answer.moves[0]
      : guess(game.variant, position, new Set(history(game).map(positionToText)));
    if (!move) {
      messages.say('No win was found from here, and every move has been tried.');
      return;
    }
    const text = `${won ? '' : 'No win found, so this is a guess: '}${describeAdvice(position, move)}.`;
    this.#update({ hint: { move, text, line: won ? answer.moves.slice(1) : undefined } });
    this.#table.markAssisted();
    messages.announce(text);
  }

  async showMe(): Promise<void> {
    const answer = await this.#consultAloud();
    if (answer?.verdict === 'unknown')
      this.#table.messages.say('No win was found from here, so there is none to show.');
    if (answer?.verdict !== 'winnable') return;
    const demo = new Demo(this.#table.position, answer.moves, (text) => this.#table.messages.announce(text));
    this.#update({ demo });
    this.#table.timekeeper.stop();
    this.#table.messages.announce(
      `Showing a win in ${counted(answer.moves.length, 'move')}. Escape stops it.`,
    );
    demo.play();
  }

  async takeMeBack(): Promise<void> {
    const { game } = this.#table;
    this.#update({ thinking: true });
    const cursor = await findWayBack(game, this.#oracle);
    if (cursor === undefined || game.position !== this.#table.position) return;
    this.#update({ thinking: false, noWayBack: cursor === 'none' });
    if (cursor === 'none') {
      this.#table.messages.announce('No earlier position was found to be winnable.');
      return;
    }
    this.#table.markAssisted();
    this.#table.rewind(cursor);
    this.#table.messages.say(`Back ${counted(game.cursor - cursor, 'move')}. The game can be won from here.`);
  }

  /** Gives the position a verdict if it is known to be lost, or if the setting asks for one and the tab is in sight. */
  review(): void {
    const { game, position, settings } = this.#table;
    if (isFinished(game) || this.advice.verdict || this.advice.thinking) return;
    const isLost = this.#oracle.known(position)?.verdict === 'lost';
    if (isLost || (settings.showVerdict && !document.hidden)) void this.#consult(UNASKED_MS);
  }

  /** Puts away a hint or a demonstration, and stops a search that the player was waiting for. */
  dismiss(): void {
    const { demo, thinking } = this.advice;
    demo?.pause();
    if (thinking) this.#oracle.cancel();
    this.#update({ hint: undefined, demo: undefined, thinking: false });
    if (thinking) this.review();
  }

  hushLoss(): void {
    if (this.advice.verdict === 'lost') this.#update({ isHushed: true });
  }

  #update(change: Partial<Advice>): void {
    this.#latest = { ...this.advice, ...change };
  }

  #meet(position: Position): void {
    if (this.#latest && this.#latest.position !== position) {
      this.#latest.demo?.pause();
      this.#latest = undefined;
      this.#oracle.cancel();
    }
    if (this.isStuck) this.#oracle.learnLost(position);
    this.review();
  }

  async #consult(ms: number): Promise<Answer | undefined> {
    const { game, position, messages } = this.#table;
    this.#update({});
    const answer = await this.#oracle.ask(game.variant, position, ms);
    if (!answer || position !== this.#table.position) return undefined;
    this.#update({ verdict: answer.verdict, thinking: false });
    if (answer.verdict === 'unknown') this.#respite = LONG_RUN / 2;
    if (answer.verdict === 'lost' && !this.advice.isHushed) {
      messages.announce(`${messages.spoken.text} ${this.isStuck ? NO_MOVES : LOST}`);
    }
    return answer;
  }

  async #consultAloud(): Promise<Answer | undefined> {
    if (isFinished(this.#table.game)) return undefined;
    this.dismiss();
    this.#table.messages.clear();
    this.#table.messages.announce('');
    this.#update({ thinking: true, isHushed: false });
    const answer = await this.#consult(ASKED_MS);
    // Learning that a game is lost is help too.
    if (answer && answer.verdict !== 'unknown') this.#table.markAssisted();
    return answer;
  }
}

export const NO_MOVES = 'No moves are left.';
export const LOST = 'This game can no longer be won.';
