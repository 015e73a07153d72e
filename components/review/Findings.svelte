<!-- What a review has found. Each finding leads to its move. -->
<script lang="ts">
  import { Star, X } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { hasLuckLeft } from '@/lib/solver/coach/view';
  import type { Review } from '@/lib/table/review/review.svelte';
  import { t } from '@/lib/text/catalogue';
  import { describeBest, describeFate } from '@/lib/text/review';

  const { review, step, onstep }: { review: Review; step: number; onstep: (step: number) => void } = $props();
  const { mistakes, best, turning, decisions } = $derived(review);

  const fate = $derived(describeFate(review));
</script>

{#if hasLuckLeft(review.standings[0].position) && decisions.count > 0}
  <p class="figure">
    <b>{decisions.kept}/{decisions.count}</b>{t('review.kept')}
  </p>
{/if}
{#if turning}
  <button aria-current={turning.step === step} onclick={() => onstep(turning.step)}>
    <i class="lost"><Icon icon={X} /></i>{fate}
  </button>
{:else if fate}
  <p>{fate}</p>
{/if}
{#if best !== undefined}
  <button aria-current={best === step} onclick={() => onstep(best)}>
    <i><Icon icon={Star} /></i>
    <span><strong>{t('review.best')}</strong> {describeBest(review, best)}</span>
  </button>
{/if}
{#if mistakes.length > 1}
  <div class="row" role="group" aria-labelledby="mistakes">
    <span id="mistakes">{t('review.mistakes')}</span>
    {#each mistakes as at, n (at)}
      <button class="number" aria-current={at === step} onclick={() => onstep(at)}>{n + 1}</button>
    {/each}
  </div>
{/if}

<style>
  .figure,
  button {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    line-height: 1.3;
  }

  b {
    font-size: 1.7rem;
    font-weight: 650;
    white-space: nowrap;
  }

  button {
    padding: 0.45rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: none;
    font-size: 0.95rem;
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

  i {
    display: flex;
    color: var(--accent);
  }

  .lost,
  .number {
    color: var(--danger);
  }

  .number {
    padding: 0.3rem 0.8rem;
    font-weight: 650;
  }
</style>
