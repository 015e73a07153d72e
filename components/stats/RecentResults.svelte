<script lang="ts">
  import { Check } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import type { Stats } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';

  const { recent }: Pick<Stats, 'recent'> = $props();
  const wins = $derived(recent.filter(({ won }) => won).length);
</script>

<div>
  <div class="results">
    {#each recent as { won, at }, index (index)}
      {const result = $derived(
        t(won ? 'stats.result.won' : 'stats.result.left', {
          date: formatMoment(at, { dateStyle: 'medium' }),
        }),
      )}
      <i class={{ won }} role="img" aria-label={result} title={result}>
        {#if won}<Icon icon={Check} />{/if}
      </i>
    {/each}
  </div>
  <p class="hint-text">{t('stats.recent', { count: recent.length, won: wins })}</p>
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: repeat(15, minmax(0, 1.3rem));
    gap: 0.25rem;
    margin-bottom: 0.4rem;
  }

  /* A win is told from a game left by its tick as well as its colour. */
  i {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    border: 1.5px solid var(--ink-soft);
    border-radius: 50%;
    font-size: 0.6rem;
  }

  .won {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .won :global(svg) {
    stroke-width: 3.5;
  }
</style>
