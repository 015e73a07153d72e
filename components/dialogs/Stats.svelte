<script lang="ts">
  import type { Store } from '@/lib/progress/store/store';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import GameStats from './GameStats.svelte';

  const { store }: { store: Store } = $props();
  let asking = $state(false);
  let answered = $state(false);

  function answer(reset: boolean): void {
    if (reset) void store.resetStats();
    asking = false;
    answered = true;
  }
</script>

<div class="stack">
  {#each VARIANT_IDS as id (id)}
    <GameStats name={gameName(id)} stats={store.stats(id)} />
  {/each}
  {#if asking}
    <p role="alert">
      {t('stats.reset.question')}
    </p>
    <div class="row">
      <button class="button primary" onclick={() => answer(false)} {@attach (button) => button.focus()}>
        {t('stats.reset.no')}
      </button>
      <button class="button" onclick={() => answer(true)}>{t('stats.reset.yes')}</button>
    </div>
  {:else}
    <div class="row">
      <button
        class="button"
        onclick={() => (asking = true)}
        {@attach (button) => void (answered && button.focus())}
      >
        {t('stats.reset')}
      </button>
    </div>
  {/if}
</div>
