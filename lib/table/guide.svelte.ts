import { untrack } from 'svelte';
import { lessonFor, type Lesson } from '@/lib/board/guide';
import { history } from '@/lib/game/game';
import type { Table } from './table.svelte';

/** Guides the first few moves of each game, once. It only points, so the player may do as they like. */
export class Guide {
  readonly lesson: Lesson | undefined;
  readonly #table: Table;
  #goalsSeen = $state.raw<readonly string[]>([]);

  /** Must be made where effects can live. */
  constructor(table: Table) {
    this.#table = table;
    const isDue = $derived(!table.settings.introduced.includes(table.variant.id) && !table.game.quick);
    this.lesson = $derived.by(() => {
      if (!isDue) return undefined;
      const { position } = table;
      const game = untrack(() => table.game);
      const positions = history(game);
      const played = game.turns
        .slice(0, game.cursor)
        .flatMap((turn, n) => turn.played.slice(0, 1).map((move) => ({ position: positions[n], move })));
      if (played.length === 0 && !this.#goalsSeen.includes(game.variant)) return { topic: 'goal' };
      return lessonFor(table.variant, position, played);
    });
    $effect(() => {
      if (isDue && !this.lesson && table.game.started) untrack(() => this.finish());
    });
  }

  /** From the goal to the first move. A move of the player's own does the same. */
  next(): void {
    this.#goalsSeen = [...this.#goalsSeen, this.#table.variant.id];
  }

  finish(): void {
    const { store, settings, variant } = this.#table;
    void store.set('introduced', [...settings.introduced, variant.id]);
  }
}
