<script lang="ts">
  import { averageTime, type Stats } from '@/lib/progress/stats/stats';
  import type { VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { formatPercent, formatTimeIfAny, NO_FIGURE } from '@/lib/text/format';
  import { gameName } from '@/lib/text/names';
  import ByDifficulty from './ByDifficulty.svelte';
  import RecentResults from './RecentResults.svelte';

  const { variant, stats }: { variant: VariantId; stats: Stats } = $props();
  const { grouped } = $derived(stats);
  const isHelpKnown = $derived(grouped.won > 0 || stats.won === 0);
  const figures = $derived({
    played: stats.played,
    won: stats.won,
    streak: stats.currentStreak,
    'won-unaided': isHelpKnown ? grouped.won - grouped.helped : NO_FIGURE,
    'won-helped': isHelpKnown ? grouped.helped : NO_FIGURE,
    'best-streak': stats.bestStreak,
    'average-time': formatTimeIfAny(averageTime(grouped)),
    'best-time': formatTimeIfAny(stats.bestTime),
    'fewest-moves': stats.fewestMoves ?? NO_FIGURE,
  });
  const names = $derived(Object.keys(figures) as (keyof typeof figures)[]);
</script>

<section aria-label={gameName(variant)} data-game={variant}>
  <h3>{gameName(variant)}</h3>
  <div class="rate">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18" />
      <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray="{stats.winRate} 1" />
    </svg>
    <p>
      <b>{stats.played > 0 ? formatPercent(stats.winRate) : NO_FIGURE}</b>
      <span class="hint-text">{t('stats.win-rate')}</span>
    </p>
  </div>
  <dl>
    {#each names as name (name)}
      <div>
        <dt class="hint-text">{t(`stats.${name}`)}</dt>
        <dd data-stat={name}>{figures[name].toLocaleString()}</dd>
      </div>
    {/each}
  </dl>
  {#if stats.played > 0}
    <div class="stack detail">
      <ByDifficulty groups={stats.groups} earlier={stats.earlier} />
      {#if stats.recent.length > 0}<RecentResults recent={stats.recent} />{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 5.6rem minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.8rem 1rem;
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
    text-align: center;
  }

  .rate > * {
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

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(6.2rem, 30%), 1fr));
    align-items: end;
    gap: 0.6rem 0.3rem;
    margin: 0;
  }
</style>
