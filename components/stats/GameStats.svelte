<script lang="ts">
  import type { Store } from '@/lib/progress';
  import { isMain, type VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { formatPercent, NO_FIGURE } from '@/lib/text/format';
  import { gameName } from '@/lib/text/names';
  import { figuresOf } from '@/lib/text/stats';
  import ByDifficulty from './ByDifficulty.svelte';
  import QuickStats from './QuickStats.svelte';
  import RecentResults from './RecentResults.svelte';

  const { store, variant }: { store: Store; variant: VariantId } = $props();

  const stats = $derived(store.stats(variant));
</script>

<section aria-label={gameName(variant)} data-game={variant}>
  <h3>{gameName(variant)}</h3>
  <div class="rate">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18" />
      <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray="{stats.winRate} 1" />
    </svg>
    <b>{stats.played > 0 ? formatPercent(stats.winRate) : NO_FIGURE}</b>
    <span class="hint-text">{t('stats.win-rate')}</span>
  </div>
  <dl>
    {#each figuresOf(stats) as { name, label, figure } (name)}
      <div>
        <dt class="hint-text">{label}</dt>
        <dd data-stat={name}>{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if stats.played > 0}
    <div class="stack detail">
      <ByDifficulty groups={stats.groups} />
      {#if stats.recent.length > 0}<RecentResults recent={stats.recent} />{/if}
    </div>
  {/if}
  {#if isMain(variant)}<QuickStats {store} {variant} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: clamp(5.4rem, 20vw, 7.5rem) minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.8rem clamp(0.8rem, 3vw, 1.6rem);
    padding: 0.9rem clamp(0.6rem, 2vw, 1.1rem);
    border-radius: 0.8rem;
    background: var(--wash);
  }

  h3,
  .detail {
    grid-column: 1 / -1;
  }

  .rate {
    display: grid;
    place-items: center;
    gap: 0.2rem;
    text-align: center;
  }

  .rate > :not(span) {
    grid-area: 1 / 1;
  }

  svg {
    fill: none;
    stroke: var(--line);
    stroke-width: 3;
    rotate: -90deg;
  }

  circle + circle {
    stroke: var(--accent);
  }

  b,
  dd {
    display: block;
    margin: 0;
    font-size: 1.35rem;
    font-weight: 650;
    line-height: 1.15;
  }

  b {
    font-size: clamp(1.05rem, 3.6vw, 1.35rem);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.4rem 0.5rem;
    margin: 0;
  }
</style>
