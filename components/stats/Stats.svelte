<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '@/components/controls/Choice.svelte';
  import type { Game } from '@/lib/game/game';
  import type { Reviewed } from '@/lib/page/tab.svelte';
  import type { Store } from '@/lib/progress';
  import { isMain, VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import GameStats from './GameStats.svelte';
  import History from './History.svelte';

  interface Props {
    store: Store;
    current: Game;
    /** The game whose review the player has just left. */
    last: Reviewed | undefined;
    onreview: (item: Reviewed) => void;
  }

  const { store, current, last, onreview }: Props = $props();
  const variants = $derived(
    VARIANT_IDS.filter(
      (id) =>
        isMain(id) ||
        id === current.variant ||
        store.stats(id).played > 0 ||
        store.history.some(({ game }) => game.variant === id),
    ),
  );
  let chosen = $state(untrack(() => (last?.game ?? current).variant));
  let asking = $state(false);
  let answered = $state(false);

  function answer(reset: boolean): void {
    if (reset) void store.resetStats();
    asking = false;
    answered = true;
  }
</script>

<div class="stack">
  <Choice
    legend={t('daily.game')}
    options={variants.map((value) => ({ value, label: gameName(value) }))}
    value={chosen}
    isLegendUnseen
    onchange={(variant) => (chosen = variant)}
  />
  <div class="columns">
    {#each variants as variant (variant)}
      <GameStats {store} {variant} hidden={variant !== chosen} isQuickFirst={current.quick !== undefined} />
    {/each}
    <History {store} variant={chosen} last={last?.id} {onreview} />
  </div>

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
    <div>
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
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  /* Its top stays put, so that the filter does not slide from under the pointer. */
  :global(dialog):has(.columns) {
    margin-top: max(0.75rem, 50vh - 24rem);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.75rem 1.3rem;
  }
</style>
