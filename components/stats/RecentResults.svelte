<!-- The last games, oldest first. A win stands above the line and any other hangs below it. -->
<script lang="ts">
  import type { Stats } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';

  const { recent }: Pick<Stats, 'recent'> = $props();
  const wins = $derived(recent.filter(({ won }) => won).length);
</script>

<figure>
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
  <figcaption class="hint-text">{t('stats.recent', { count: recent.length, won: wins })}</figcaption>
</figure>

<style>
  figure {
    margin: 0.2rem 0 0;
  }

  div {
    display: grid;
    position: relative;
    grid-template: 2.3rem / repeat(30, minmax(0, 1fr));
    gap: 3px;
    margin-bottom: 0.3rem;
  }

  div::before {
    content: '';
    position: absolute;
    inset: calc(1.4rem - 0.5px) 0 auto;
    border-top: 1px solid var(--line);
  }

  i {
    align-self: end;
    height: 0.8rem;
    border-radius: 0 0 3px 3px;
    background: color-mix(in srgb, var(--ink-soft) 70%, #0000);
  }

  .won {
    align-self: start;
    height: 1.3rem;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  @media (forced-colors: active) {
    i {
      border: 2px solid;
    }
  }
</style>
