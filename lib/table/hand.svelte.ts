import type { Command } from '@/lib/board/keys';
import { tap, topOf } from '@/lib/board/taps';
import { canUndo } from '@/lib/game/game';
import type { AutoMove } from '@/lib/rules/automatic';
import type { Move, Pile } from '@/lib/rules/position';
import type { Refusal } from '@/lib/rules/refusal';
import { movesToCarry, refusalOfCarry, type Run } from '@/lib/rules/runs';
import type { Advisor } from './advisor.svelte';
import type { Dealer } from './dealer.svelte';
import type { Table } from './table.svelte';

export type HandCommand = Exclude<Command, 'keys' | 'waste'> | 'showMe';

/** What the player is holding, and what a tap or a key does with it. None of this is part of the game. */
export class Hand {
  /** The cards that are selected or dragged. Any change of position lets go of them. */
  held: Run | undefined;
  readonly #table: Table;
  readonly #dealer: Dealer;
  readonly #advisor: Advisor;
  #lastTapMoved = false;

  constructor(table: Table, dealer: Dealer, advisor: Advisor) {
    this.#table = table;
    this.#dealer = dealer;
    this.#advisor = advisor;
    this.held = $derived.by((): Run | undefined => {
      void table.position;
      return undefined;
    });
  }

  get canUndo(): boolean {
    return canUndo(this.#table.game) || this.#dealer.canTakeBack;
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
    else this.refuse(refusalOfCarry(variant, position, run, to));
    return moves !== undefined;
  }

  play([from, to]: Move): void {
    this.carry(topOf(from), to);
  }

  refuse(reason: Refusal): void {
    this.#table.remark({ type: 'refused', refusal: reason });
  }

  tap(tapped: Run, { isRepeat = false, byKey = false } = {}): void {
    const { variant, position, settings } = this.#table;
    const repeat = isRepeat ? { afterMove: this.#lastTapMoved } : undefined;
    const hinted = this.#advisor.hinted?.move;
    const { carry, select } = tap(tapped, {
      variant,
      position,
      selected: this.held,
      oneTap: settings.oneTap,
      byKey,
      hinted,
      repeat,
    });
    if (this.held && !carry && !select) this.#table.remark({ type: 'put-back' });
    this.hold(select);
    this.#lastTapMoved = carry ? this.carry(carry.run, carry.to) : Boolean(repeat?.afterMove && !select);
    if (select) this.#table.remark({ type: 'selected', run: select });
  }

  run(command: HandCommand): void {
    if (command === 'cancel') return this.#cancel();
    this.hold();
    if (command === 'autoMove') return this.#toggleAutoMove('off');
    if (command === 'autoMoveAlways') return this.#toggleAutoMove('always');
    if (command === 'hint' || command === 'showMe') return void this.#advisor[command]();
    const wasWatching = this.#advisor.demo !== undefined;
    this.#advisor.dismiss();
    if (command === 'newDeal') return this.#dealer.newDeal();
    // Whoever presses Undo or Redo during a demonstration means it, not the game that lies hidden behind it.
    if (wasWatching && command !== 'restart') return;
    if (command === 'undo' && this.#dealer.canTakeBack) this.#dealer.takeBack();
    else if (command === 'restart') this.#dealer.restart();
    else this.#table[command]();
  }

  /** Each key goes between Safe and one other mode, so that none passes through Always on its way. */
  #toggleAutoMove(other: AutoMove): void {
    const mode = this.#table.settings.autoMove === other ? 'safe' : other;
    this.#table.remark({ type: 'auto-move', mode });
    void this.#table.store.set('autoMove', mode);
  }

  #cancel(): void {
    if (this.held) this.#table.remark({ type: 'put-back' });
    else this.#advisor.dismissLoss();
    this.hold();
    this.#advisor.dismiss();
    this.#table.remark({ type: 'cancelled' });
  }
}
