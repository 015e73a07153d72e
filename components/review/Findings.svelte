<!-- What a review has found: luck against choices, the costliest decisions, and the chart in words. -->
<script lang="ts">
  import { VARIANTS } from '@/lib/rules/variants';
  import { hasLuckLeft } from '@/lib/solver/coach/view';
  import type { Review } from '@/lib/table/review.svelte';
  import { t } from '@/lib/text/catalogue';
  import { formatPercent } from '@/lib/text/format';
  import {
    describeBetter,
    describePlayed,
    describeSoundness,
    LEAST_LUCK,
    signedPoints,
  } from '@/lib/text/review';

  const { review, step, onstep }: { review: Review; step: number; onstep: (step: number) => void } = $props();
  const { points, mistakes, totals } = $derived(review);
  const variant = $derived(VARIANTS[review.game.variant]);
  const hasLuck = $derived(hasLuckLeft(review.standings[0].position));
  const changes = $derived(
    points
      .flatMap((_, at) => review.playedAt(at) ?? [])
      .filter(({ cost, luck }) => cost > 0 || Math.abs(luck) >= LEAST_LUCK),
  );
</script>

{#if hasLuck}
  <dl>
    <div>
      <dt>{t('review.at-first')}</dt>
      <dd>{points.length > 0 ? formatPercent(points[0].chance) : '…'}</dd>
    </div>
    <div>
      <dt><i class="luck"></i>{t('review.luck')}</dt>
      <dd>{signedPoints(totals.luck)}</dd>
    </div>
    <div>
      <dt><i class="choice"></i>{t('review.choices')}</dt>
      <dd>{signedPoints(-totals.cost)}</dd>
    </div>
    <div>
      <dt>{t('review.at-last')}</dt>
      <dd>{review.state === 'done' ? formatPercent(points.at(-1)!.chance) : '…'}</dd>
    </div>
  </dl>
{/if}

{#if mistakes.length > 0}
  <h3>{hasLuck ? t('review.mistakes', { count: mistakes.length }) : t('review.mistake')}</h3>
  <ol>
    {#each mistakes as at, n (at)}
      {const played = $derived(review.playedAt(at)!)}
      <li>
        <button aria-current={at === step} onclick={() => onstep(at)}>
          <b aria-hidden="true">{n + 1}</b>
          <span>{describePlayed({ ...played, luck: 0 })}</span>
          <span>
            <strong>{t(hasLuckLeft(played.position) ? 'review.better-odds' : 'review.better')}</strong>
            {describeBetter(variant, played.position, points[at].better!)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<p role="status">
  {#if review.state === 'working'}
    {t('review.working')}
  {:else if review.state === 'failed'}
    {t('advice.failed')}
  {:else if mistakes.length === 0}
    {describeSoundness(hasLuck, points[0].chance, review.game)}
  {/if}
</p>

{#if hasLuck}<p class="hint-text">{t('review.about')}</p>{/if}

{#if points.length > 0}
  <details>
    <summary>{t('review.as-text')}</summary>
    <ul class="hint-text">
      <li>{t('review.starts', { chance: formatPercent(points[0].chance) })}</li>
      {#each changes as played (played.number)}<li>{describePlayed(played)}</li>{/each}
      <li>{t('review.ends', { chance: formatPercent(points.at(-1)!.chance) })}</li>
    </ul>
  </details>
{/if}

<style>
  dl {
    display: grid;
    gap: 0.15rem;
    margin: 0;
  }

  dl > div {
    display: flex;
    justify-content: space-between;
    gap: 1em;
  }

  dd {
    margin: 0;
    white-space: nowrap;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }

  i {
    display: inline-block;
    margin-right: 0.5em;
    border-radius: 1em;
    vertical-align: middle;
    forced-color-adjust: none;
  }

  .luck {
    width: 1em;
    height: 2px;
    background: var(--luck);
  }

  .choice {
    width: 0.3em;
    height: 0.9em;
    margin-inline: 0.35em 0.85em;
    background: var(--danger);
  }

  h3 {
    margin-bottom: -0.35rem;
  }

  ol,
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: start;
    gap: 0.25rem 0.55rem;
    width: 100%;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: none;
    font-size: 0.95rem;
    line-height: 1.3;
    text-align: start;
    outline-offset: -2px;
    cursor: pointer;
  }

  button:hover,
  [aria-current='true'] {
    background: var(--wash);
  }

  [aria-current='true'] {
    border-color: var(--ink-soft);
  }

  b {
    grid-row: span 2;
    width: 1.5em;
    border-radius: 50%;
    background: var(--danger);
    color: var(--panel);
    font-size: 0.8rem;
    line-height: 1.5;
    text-align: center;
  }

  [role='status']:empty {
    margin-top: -0.75rem;
  }

  summary {
    padding-block: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    cursor: pointer;
  }
</style>
