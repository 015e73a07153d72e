<script lang="ts">
  import { VARIANTS } from '@/lib/rules/variants';
  import type { Page } from '@/lib/newtab/tab.svelte';
  import GameStats from './GameStats.svelte';

  const { page }: { page: Page } = $props();
  let asking = $state(false);
  let answered = $state(false);

  function answer(reset: boolean): void {
    if (reset) void page.table.store.resetStats();
    asking = false;
    answered = true;
  }
</script>

<div class="stack">
  {#each Object.values(VARIANTS) as { id, name } (id)}
    <GameStats {name} stats={page.table.store.stats(id)} />
  {/each}
  {#if asking}
    <p role="alert">
      Reset the statistics of both games, on every device? This cannot be undone, and games now in progress
      will not count.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => answer(false)} {@attach (button) => button.focus()}>
        Keep them
      </button>
      <button class="button" onclick={() => answer(true)}>Yes, reset</button>
    </div>
  {:else}
    <div class="row">
      <button
        class="button"
        onclick={() => (asking = true)}
        {@attach (button) => void (answered && button.focus())}
      >
        Reset statistics
      </button>
    </div>
  {/if}
</div>
