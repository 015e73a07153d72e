import { untrack } from 'svelte';
import { isFinished } from '@/lib/game/game';
import type { Table } from '@/lib/table/table.svelte';

/** Each game tells its goal on a device, and offers its lessons, until the player begins it or turns them down. */
export class Introduction {
  readonly teaching: 'goal' | 'lesson' | undefined;
  readonly #table: Table;

  /** Must be made where effects can live. */
  constructor(table: Table) {
    this.#table = table;
    const isDue = $derived(!table.settings.introduced.includes(table.variant.id) && !table.game.quick);
    this.teaching = $derived.by(() => {
      if (table.game.lesson) return isFinished(table.game) ? undefined : 'lesson';
      return isDue ? 'goal' : undefined;
    });
    $effect(() => {
      if (isDue && table.game.started) untrack(() => this.finish());
    });
  }

  finish(): void {
    const { store, settings, variant } = this.#table;
    void store.set('introduced', [...settings.introduced, variant.id]);
  }
}
