<script lang="ts">
  import type { Store } from '@/lib/progress';
  import { MAIN_IDS, VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import GameStats from './GameStats.svelte';

  const { store, current, onhistory }: { store: Store; current: VariantId; onhistory: () => void } = $props();
  const variants = $derived(
    new Set([current, ...VARIANT_IDS.filter((id) => store.stats(id).played > 0), ...MAIN_IDS]),
  );
  let asking = $state(false);
  let answered = $state(false);

  function answer(reset: boolean): void {
    if (reset) void store.resetStats();
    asking = false;
    answered = true;
  }
</script>

<div class="stack">
  <div class="games">
    {#each variants as variant (variant)}<GameStats {store} {variant} />{/each}
  </div>
  <p class="hint-text">{t('stats.about')}</p>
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
    <div class="row ends">
      <button class="button" onclick={onhistory}>{t('dialog.history')}</button>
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

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(27rem, 100%), 1fr));
    gap: 0.75rem;
  }

  .ends {
    justify-content: space-between;
  }
</style>
