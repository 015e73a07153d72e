<!-- The chance to win through a game. A slider lies over it, so the pointer and the keys work as they do on any slider. -->
<script lang="ts">
  import type { Review } from '@/lib/table/review/review.svelte';
  import { t } from '@/lib/text/catalogue';
  import { formatPercent } from '@/lib/text/format';

  const LEVELS = [1, 0.5, 0];

  interface Props {
    review: Review;
    step: number;
    valueText: string;
    onstep: (step: number) => void;
  }

  const { review, step, valueText, onstep }: Props = $props();
  const { points, mistakes, lostFrom, best } = $derived(review);
  const last = $derived(review.moves.length);
  const x = (at: number): number => (100 * at) / Math.max(1, last);
  const y = (chance: number): number => 100 * (1 - chance);
  /** A choice drops the line at once, and luck then moves it on to the next position. */
  const corners = $derived(points.map(({ chance, cost }, at) => `${x(at)} ${y(chance)}V${y(chance - cost)}`));
  const isLost = $derived(lostFrom < points.length);
  const line = $derived(corners.slice(0, lostFrom).join('L') + (isLost && lostFrom > 0 ? 'V100' : ''));
  /** How the odds still looked, once the game was really lost. */
  const seeming = $derived(isLost ? corners.slice(Math.max(0, lostFrom - 1)).join('L') : '');
  const drops = $derived(
    points
      .map(({ chance, cost }, at) =>
        cost > 0 && review.playedAt(at)?.isOwn ? `M${x(at)} ${y(chance)}v${100 * cost}` : '',
      )
      .join(''),
  );
  /** A badge moves aside for the one before it. */
  const inOrder = $derived(mistakes.toSorted((a, b) => a - b));
  const badgeAt = (n: number): string =>
    n === 0 ? `${x(inOrder[0])}%` : `max(${x(inOrder[n])}%, ${badgeAt(n - 1)} + 1.5em)`;
</script>

<div class="chart">
  <div class="levels" aria-hidden="true">
    {#each LEVELS as level (level)}<span>{formatPercent(level)}</span>{/each}
  </div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      {#if line}
        <path class="area" d="M0 100L{line}V100z" />
        <path class="line" d="M{line}" />
      {/if}
      {#if isLost}
        <path class="lost" d="M{x(Math.max(0, lostFrom - 1))} 0H100V100H{x(Math.max(0, lostFrom - 1))}z" />
        <path class="seeming" d="M{seeming}" />
      {/if}
      <path class="drops" d={drops} />
      <path class="stems" d={mistakes.map((at) => `M${x(at)} 0V${y(points[at].chance)}`).join('')} />
      <path class="cursor" d="M{x(step)} 0V100" />
    </svg>
    {#if step < points.length}
      <i class="now" style:left="{x(step)}%" style:top="{y(step < lostFrom ? points[step].chance : 0)}%"></i>
    {/if}
    {#if isLost}<span class="end" aria-hidden="true">{t('verdict.lost')}</span>{/if}
    {#if best !== undefined}
      <em aria-hidden="true" style:left="{x(best)}%" style:top="{y(points[best].chance)}%">★</em>
    {/if}
    {#each inOrder as at, n (at)}
      <b aria-hidden="true" style:left={badgeAt(n)}>{mistakes.indexOf(at) + 1}</b>
    {/each}
    <!-- svelte-ignore a11y_autofocus (the arrow keys should work at once) -->
    <input
      type="range"
      max={last}
      autofocus
      aria-label={t('review.chart')}
      aria-valuetext={valueText}
      bind:value={() => step, onstep}
    />
  </div>
</div>

<style>
  .chart {
    display: flex;
    gap: 0.4rem;
    height: clamp(4.8rem, 17vh, 9.5rem);
    padding: 0.9rem 0.5rem 0.4rem 0;
  }

  .levels {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin: -0.5em 0;
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 1;
    text-align: end;
  }

  .plot {
    position: relative;
    flex: 1;
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: var(--luck);
    stroke: none;
    opacity: 0.14;
  }

  .line {
    stroke: var(--luck);
    stroke-width: 1.75;
  }

  .lost {
    fill: var(--danger);
    stroke: none;
    opacity: 0.09;
  }

  .seeming {
    stroke: var(--ink-soft);
    stroke-dasharray: 2 4;
    opacity: 0.6;
  }

  .end {
    position: absolute;
    inset: auto 0.4em 0.2em auto;
    color: var(--danger);
    font-size: 0.8rem;
    font-weight: 650;
  }

  em {
    color: var(--accent);
    font-style: normal;
  }

  .drops {
    stroke: var(--danger);
    stroke-width: 4.5;
  }

  .stems {
    stroke: var(--danger);
    stroke-dasharray: 1 3;
  }

  .cursor {
    stroke: var(--ink);
  }

  b,
  em,
  i {
    position: absolute;
    border-radius: 50%;
    translate: -50% -50%;
  }

  b {
    width: 1.4em;
    top: -0.5em;
    background: var(--danger);
    color: var(--panel);
    font-size: 0.8rem;
    line-height: 1.4;
    text-align: center;
  }

  .now {
    width: 0.65rem;
    height: 0.65rem;
    background: var(--ink);
  }

  input {
    border-radius: 0.2rem;
    background: none;
    outline-offset: 4px;
    cursor: ew-resize;
    appearance: none;
  }

  /* A thumb of no width puts each move exactly under the pointer. */
  input::-webkit-slider-thumb {
    width: 1px;
    height: 4rem;
    opacity: 0;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    height: 100%;
    border: 0;
    opacity: 0;
  }
</style>
