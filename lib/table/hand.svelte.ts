import type { Command } from '@/lib/board/keys';
import { tap } from '@/lib/board/taps';
import { FOUNDATION, type Move, type Pile } from '@/lib/rules/position';
import type { Advisor } from '@/lib/table/advice/advisor.svelte';
import { t } from '@/lib/text/catalogue';
import { narrateSelection } from '@/lib/text/narration';
import type { Table } from './table.svelte';

export type HandCommand = Exclude<Command, 'keys'> | 'showMe';

/** What the player is holding, and what a tap or a key does with it. None of this is part of the game. */
export class Hand {
  /** The pile whose top card is selected or dragged. Any change of position lets go of it. */
  held: Pile | undefined;
  readonly #table: Table;
  readonly #advisor: Advisor;

  #lastTapMoved = false;

  constructor(table: Table, advisor: Advisor) {
    this.#table = table;
    this.#advisor = advisor;
    this.held = $derived.by((): Pile | undefined => {
      void table.position;
      return undefined;
    });
  }

  hold(pile?: Pile): void {
    this.held = pile;
  }

  play(move: Move): boolean {
    this.hold();
    return this.#advisor.play(move);
  }

  toFoundation(pile: Pile): void {
    this.play(pile + FOUNDATION);
  }

  /** One-tap mode is for pointers: at the keyboard, a letter that played at once would make the next one stray. */
  tap(pile: Pile, { isRepeat = false, byKey = false } = {}): void {
    const { variant, position, settings, announcer } = this.#table;
    const repeat = isRepeat ? { afterMove: this.#lastTapMoved } : undefined;
    const oneTap = settings.oneTap && !byKey;
    const { move, select } = tap(pile, { variant, position, selected: this.held, oneTap, repeat });
    if (this.held && !move && !select) announcer.announce(t('spoken.put-back'));
    this.hold(select);
    this.#lastTapMoved = move ? this.play(move) : Boolean(repeat?.afterMove && !select);
    if (select) announcer.announce(narrateSelection(this.#table.game, select));
  }

  run(command: HandCommand): void {
    if (command === 'cancel') return this.#cancel();
    this.hold();
    if (command === 'hint' || command === 'showMe') return void this.#advisor[command]();
    const wasWatching = this.#advisor.advice.demo !== undefined;
    this.#advisor.dismiss();
    // Whoever presses these during a demonstration means it, not the game that lies hidden behind it.
    if (!wasWatching || (command !== 'undo' && command !== 'redo')) this.#table[command]();
  }

  #cancel(): void {
    if (this.held) this.#table.announcer.announce(t('spoken.put-back'));
    else this.#advisor.dismissLoss();
    this.hold();
    this.#advisor.dismiss();
    this.#table.announcer.clear();
  }
}
