<script lang="ts">
  import { levelToDeal } from '@/lib/modes';
  import type { Store } from '@/lib/progress';
  import { isMain, type VariantId } from '@/lib/rules/variants';
  import { gameName } from '@/lib/text/names';
  import { figuresOf, quickFiguresOf } from '@/lib/text/stats';
  import ByDifficulty from './ByDifficulty.svelte';
  import Figures from './Figures.svelte';
  import RecentResults from './RecentResults.svelte';

  interface Props {
    store: Store;
    variant: VariantId;
    hidden: boolean;
    isQuickFirst: boolean;
  }

  const { store, variant, hidden, isQuickFirst }: Props = $props();
  const stats = $derived(store.stats(variant));
</script>

{#snippet quickHands()}
  {#if isMain(variant)}
    <div><Figures figures={quickFiguresOf(store.quickHands(variant), levelToDeal(store, variant))} /></div>
  {/if}
{/snippet}

<section aria-label={gameName(variant)} data-game={variant} {hidden}>
  {#if isQuickFirst}{@render quickHands()}{/if}
  <div>
    <Figures figures={figuresOf(stats)} />
    {#if stats.recent.length > 0}<RecentResults recent={stats.recent} />{/if}
    {#if stats.played > 0}<ByDifficulty groups={stats.groups} />{/if}
  </div>
  {#if !isQuickFirst}{@render quickHands()}{/if}
</section>

<style>
  section:not([hidden]),
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
  }

  div {
    padding: 0.7rem clamp(0.6rem, 2vw, 1rem);
    border-radius: 0.8rem;
    background: var(--wash);
  }
</style>
