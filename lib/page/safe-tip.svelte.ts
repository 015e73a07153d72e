import { untrack } from 'svelte';
import { isFinished } from '@/lib/game/game';
import { leftBySafe, type LeftCard } from '@/lib/rules/automatic';
import type { Table } from '@/lib/table/table.svelte';

/** A card that fits and does not go up looks like a fault. Each reason for that is told once on a device. */
export class SafeTip {
  /** The cards that fit a foundation, and that Safe leaves to the player. */
  readonly left: readonly LeftCard[];
  /** One of them whose reason has not been told. */
  readonly untold: LeftCard | undefined;
  readonly #table: Table;

  /** Must be made where effects can live. `isShown` says whether the tip is the message on show. */
  constructor(table: Table, isShown: () => boolean) {
    this.#table = table;
    const applies = $derived(
      table.automation.autoMove === 'safe' && !isFinished(table.game) && !table.game.lesson,
    );
    this.left = $derived(applies ? leftBySafe(table.variant, table.position) : []);
    this.untold = $derived(this.left.find(({ code }) => !table.settings.toldOfSafe.includes(code)));
    let seen: LeftCard | undefined;
    $effect(() => {
      void table.position;
      untrack(() => seen && this.dismiss(seen));
    });
    $effect(() => void (seen = isShown() ? this.untold : undefined));
  }

  dismiss({ code }: LeftCard): void {
    const { store, settings } = this.#table;
    void store.set('toldOfSafe', [...new Set([...settings.toldOfSafe, code])]);
  }
}
