<!-- The relatives of Four Seasons, from the gentlest to the most severe. -->
<script lang="ts">
  import Picture from '@/components/board/Picture.svelte';
  import { RELATIVE_IDS } from '@/lib/rules/variants';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { labels, t } from '@/lib/text/catalogue';
  import { describeProgress, describeRelative } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  const { tab }: { tab: Tab } = $props();
  const { store, settings } = $derived(tab.table);
</script>

{#each RELATIVE_IDS as id (id)}
  {const game = $derived(store.gameAt(store.slotOf(id)))}
  {const { differs, level, odds } = $derived(describeRelative(id))}
  <button
    class="button quiet"
    aria-label={gameName(id)}
    aria-describedby="about-{id}"
    aria-current={id === tab.table.variant.id}
    onclick={() => tab.dealer.switchTo(id)}
  >
    <Picture game={game ?? { variant: id }} width={124} />
    <b>{gameName(id)}</b>
    <span id="about-{id}" class="about">
      <span>{differs}</span>
      <span class="hint-text"><em>{level}</em> {odds}</span>
      {#if game?.started}
        <span class="hint-text">{labels(t('games.in-progress'), describeProgress(game, settings))}</span>
      {/if}
    </span>
  </button>
{/each}

<style>
  button {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 23rem);
    align-items: start;
    justify-content: start;
    gap: 0 0.8rem;
    padding: 0.5rem;
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
    white-space: normal;
    outline-offset: -2px;

    > :global(.picture) {
      grid-row: span 2;
    }
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }

  b {
    font-family: var(--serif);
    font-size: 1.1rem;
    font-weight: 600;
  }

  .about {
    display: grid;
    gap: 0.15rem;
    font-size: 0.92rem;
  }

  em {
    color: var(--accent);
    font-style: normal;
    font-weight: 650;
  }
</style>
