<script lang="ts">
  import type { Stats } from '@/lib/progress/stats/stats';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment, formatPercent, formatTime } from '@/lib/text/format';

  const { name, stats }: { name: string; stats: Stats } = $props();
  const figures = $derived({
    [t('stats.played')]: stats.played.toLocaleString(),
    [t('stats.won')]: stats.won.toLocaleString(),
    [t('stats.streak')]: stats.currentStreak,
    [t('stats.best-streak')]: stats.bestStreak,
    [t('stats.best-time')]: stats.bestTime === undefined ? '–' : formatTime(stats.bestTime),
    [t('stats.fewest-moves')]: stats.fewestMoves ?? '–',
  });
  const { recent } = $derived(stats);
  const wins = $derived(recent.filter(({ won }) => won).length);
</script>

<section aria-label={name}>
  <h3>{name}</h3>
  <div class="rate">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18" />
      <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray="{stats.winRate} 1" />
    </svg>
    <p>
      <b>{stats.played > 0 ? formatPercent(stats.winRate) : '–'}</b>
      <span class="hint-text">{t('stats.win-rate')}</span>
    </p>
  </div>
  <dl>
    {#each Object.entries(figures) as [label, figure] (label)}
      <div>
        <dt class="hint-text">{label}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if recent.length > 0}
    <div class="recent">
      <div>
        {#each recent as { won, at }, index (index)}
          {const result = $derived(
            t(won ? 'stats.result.won' : 'stats.result.left', {
              date: formatMoment(at, { dateStyle: 'medium' }),
            }),
          )}
          <i class={{ won }} role="img" aria-label={result} title={result}></i>
        {/each}
      </div>
      <p class="hint-text">{t('stats.recent', { won: wins, left: recent.length - wins })}</p>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: clamp(5.4rem, 20vw, 7rem) 1fr;
    align-items: center;
    gap: 0.6rem clamp(0.8rem, 3vw, 1.8rem);
    padding: 0.9rem clamp(0.6rem, 2vw, 1.1rem);
    border-radius: 0.8rem;
    background: var(--wash);
  }

  h3,
  .recent {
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
    grid-template-columns: repeat(auto-fit, minmax(max(6.6rem, 30%), 1fr));
    gap: 0.6rem 0.3rem;
    margin: 0;
  }

  .recent > div {
    display: grid;
    grid-template-columns: repeat(32, 1fr);
    align-items: end;
    gap: 0.2rem;
    height: 1.6rem;
    margin-bottom: 0.3rem;
  }

  /* A win is told from a loss by its height as well as its colour. */
  i {
    height: 25%;
    border-radius: 0.15rem;
    background: var(--ink-soft);
    forced-color-adjust: none;
  }

  .won {
    height: 100%;
    background: var(--accent);
  }
</style>
