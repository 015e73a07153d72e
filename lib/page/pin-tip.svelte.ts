import { untrack } from 'svelte';
import { isFinished } from '@/lib/game/game';
import { isPinned } from '@/lib/platform/tabs';
import type { Table } from '@/lib/table/table.svelte';

/** Browsers hide a new extension's icon. One win on each device says that it can be pinned, but never a first win. */
export class PinTip {
  isShown = $state(false);

  /** Must be made where effects can live. */
  constructor(table: Table) {
    const hasWon = $derived(isFinished(table.game) && !table.game.start && !table.isFirstWin);
    $effect(() => {
      this.isShown = false;
      if (!hasWon || untrack(() => table.settings.toldOfPin)) return;
      untrack(() => void table.store.set('toldOfPin', true));
      void isPinned().then((pinned) => (this.isShown = hasWon && !pinned));
    });
  }
}
