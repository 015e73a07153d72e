import type { Command } from '@/lib/board/keys';
import { tap, topOf } from '@/lib/board/taps';
import type { Move, Pile } from '@/lib/rules/position';
import { refusal, type Refusal } from '@/lib/rules/refusal';
import { movesToCarry, type Run } from '@/lib/rules/runs';
import type { Advisor } from '@/lib/table/advice/advisor.svelte';
import { t } from '@/lib/text/catalogue';
import { narrateSelection } from '@/lib/text/narration';
import { describeRefusal } from '@/lib/text/refusals';
import type { Table } from './table.svelte';

export type HandCommand = Exclude<Command, 'keys' | 'waste'> | 'showMe';

/** What the player is holding, and what a tap or a key does with it. None of this is part of the game. */
export class Hand {
  /** The cards that are selected or dragged. Any change of position lets go of them. */
  held: Run | undefined;
  readonly #table: Table;
  readonly #advisor: Advisor;

  #lastTapMoved = false;

  constructor(table: Table, advisor: Advisor) {
    this.#table = table;
    this.#advisor = advisor;
    this.held = $derived.by((): Run | undefined => {
      void table.position;
      return undefined;
    });
  }

  hold(run?: Run): void {
    this.held = run;
  }

  /** Carries cards to a pile, or says why not. */
  carry(run: Run, to: Pile): boolean {
    const { variant, position } = this.#table;
    const moves = movesToCarry(variant, position, run, to);
    this.hold();
    if (moves) this.#advisor.play(moves);
    else this.refuse(run.count > 1 ? { code: 'no-way-for-run' } : refusal(variant, position, run.pile + to)!);
    return moves !== undefined;
  }

  play([from, to]: Move): void {
    this.carry(topOf(from), to);
  }

  refuse(reason: Refusal): void {
    this.#table.announcer.say(describeRefusal(reason));
  }

  tap(tapped: Run, { isRepeat = false, byKey = false } = {}): void {
    const { variant, position, settings, announcer } = this.#table;
    const repeat = isRepeat ? { afterMove: this.#lastTapMoved } : undefined;
    const hinted = this.#advisor.advice.hint?.move;
    const { carry, select } = tap(tapped, {
      variant,
      position,
      selected: this.held,
      oneTap: settings.oneTap,
      byKey,
      hinted,
      repeat,
    });
    if (this.held && !carry && !select) announcer.announce(t('spoken.put-back'));
    this.hold(select);
    this.#lastTapMoved = carry ? this.carry(carry.run, carry.to) : Boolean(repeat?.afterMove && !select);
    if (select) announcer.announce(narrateSelection(this.#table.game, select));
  }

  run(command: HandCommand): void {
    if (command === 'cancel') return this.#cancel();
    this.hold();
    if (command === 'hint' || command === 'showMe') return void this.#advisor[command]();
    const wasWatching = this.#advisor.advice.demo !== undefined;
    this.#advisor.dismiss();
    if (command === 'newDeal') return this.#table.dealer.newDeal();
    // Whoever presses Undo or Redo during a demonstration means it, not the game that lies hidden behind it.
    if (!wasWatching || command === 'restart') this.#table[command]();
  }

  #cancel(): void {
    if (this.held) this.#table.announcer.announce(t('spoken.put-back'));
    else this.#advisor.dismissLoss();
    this.hold();
    this.#advisor.dismiss();
    this.#table.announcer.clear();
  }
}
