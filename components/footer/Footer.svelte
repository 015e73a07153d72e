<script lang="ts">
  import AutoSwitch from '@/components/controls/AutoSwitch.svelte';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { baseRank } from '@/lib/rules/foundations';
  import { t } from '@/lib/text/catalogue';
  import { dealTitle, describeAim } from '@/lib/text/games';
  import Counters from './Counters.svelte';
  import Message from './Message.svelte';

  const { tab }: { tab: Tab } = $props();
  const { table, advisor, message } = $derived(tab);
  const { game, settings, variant } = $derived(table);
</script>

<footer class={{ speaking: message, brief: message?.kind === 'safe' || message?.kind === 'note' }}>
  <div class="side on-felt shaded">
    <button
      class="button quiet"
      hidden={game.lesson !== undefined}
      aria-label={t('toolbar.deal', { deal: dealTitle(game) })}
      title={t('toolbar.choose-deal')}
      onclick={() => tab.open('deals')}
    >
      {dealTitle(game)}
    </button>
    {#if variant.foundations.base === 'dealt'}
      <span class="base">{t('table.base-rank', { rank: baseRank(variant, game.position) })}</span>
    {/if}
  </div>
  <div class="side auto on-felt shaded"><AutoSwitch {table} /></div>
  <aside aria-label={t('note.region')}>
    {#if message}<Message {tab} {message} />{/if}
  </aside>
  {#if game.quick}
    <p class="side goal on-felt shaded">{describeAim(game, game.quick.par, advisor)}</p>
  {:else if !game.lesson}
    <div class="side end on-felt shaded">
      <Counters
        {game}
        time={game.elapsed + table.timekeeper.pending}
        hideCounters={settings.hideCounters}
        prospect={advisor.showsVerdict ? advisor.prospect : undefined}
      />
    </div>
  {/if}
</footer>

<style>
  footer {
    display: grid;
    grid-area: 3 / 1;
    grid-template-columns: minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    column-gap: 0.8rem;
    padding: 0 0.8rem 0.25rem;
    animation: appear 0.2s;
  }

  .side {
    display: flex;
    align-items: center;
    justify-self: start;
    min-height: 2rem;
    color: var(--ink-soft);
    white-space: nowrap;
  }

  button {
    min-height: 2rem;
    padding: 0 0.9em;
    border-radius: inherit;
    font-weight: 450;
  }

  .base {
    padding-right: 0.9em;
  }

  [hidden] {
    display: none;
  }

  [hidden] + .base {
    padding-left: 0.9em;
  }

  .end {
    justify-self: end;
    padding: 0 0.9em;
  }

  /* These stand above the cards where there is room. */
  .auto,
  .goal {
    display: none;
  }

  @media (width < 75em) {
    footer:not(.speaking) {
      grid-template-columns: 1fr auto 0 1fr;
    }

    .auto {
      display: flex;
      padding-right: 0.15rem;
    }
  }

  /* A message has the whole strip where it cannot have the middle. */
  @media (width < 75em) {
    .speaking {
      grid-template-columns: minmax(0, auto);
      justify-content: center;
      padding-inline: 0.3rem;
    }

    .speaking .side {
      display: none;
    }
  }

  @media (50em <= width < 75em) {
    .speaking.brief {
      grid-template-columns: auto minmax(0, auto);
    }

    .speaking.brief .auto {
      display: flex;
    }
  }

  @media (height < 28em) {
    :global(body:has(.result)) .side {
      visibility: hidden;
    }
  }

  @media (width < 44em) {
    footer:not(.speaking) {
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      gap: 0.2rem 0.5rem;
      padding-inline: 0;
      font-size: 0.92rem;
    }

    .side {
      flex-wrap: wrap;
      justify-content: center;
    }

    .base {
      display: none;
    }
  }

  @media (width < 36em) {
    footer:not(.speaking) .goal {
      display: flex;
      margin-inline: 0.5rem;
      padding: 0.1em 1.2em;
      color: var(--ink);
      line-height: 1.15;
      text-align: center;
      text-wrap: balance;
      white-space: normal;
    }
  }
</style>
