<script lang="ts">
  import { CalendarDays, Lightbulb, Plus, Redo2, SkipBack, Undo2 } from 'lucide';
  import { fit } from '@/components/controls/fit';
  import Links from '@/components/shortcuts/Links.svelte';
  import { canRedo, canRestart, isFinished } from '@/lib/game/game';
  import type { Tab } from '@/lib/newtab/tab.svelte';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import Menu from './Menu.svelte';
  import Tool from './Tool.svelte';

  const { tab }: { tab: Tab } = $props();
  const { table, hand } = $derived(tab);
  const { game, settings, variant } = $derived(table);
  /** The first two games are always in sight. The menu has the others. */
  const games = $derived([...new Set([...VARIANT_IDS.slice(0, 2), variant.id])]);
  const isDaily = $derived(game.daily !== undefined);
  const isDailyWaiting = $derived(!isDaily && !table.store.dailyResult(variant.id, tab.today));
  const key = (letter: string): string | undefined => (settings.letterKeys ? letter : undefined);
</script>

{#snippet redo()}
  <Tool
    icon={Redo2}
    label={t('toolbar.redo')}
    shortcut={key('Y')}
    disabled={!canRedo(game)}
    onclick={() => hand.run('redo')}
  />
{/snippet}
{#snippet restart()}
  <Tool
    icon={SkipBack}
    label={t('toolbar.restart')}
    shortcut={key('R')}
    disabled={!canRestart(game)}
    onclick={() => hand.run('restart')}
  />
{/snippet}
{#snippet daily()}
  <Tool
    icon={CalendarDays}
    label={t('dialog.daily')}
    news={isDailyWaiting ? t('toolbar.daily-waiting') : undefined}
    onclick={() => tab.open('daily')}
  />
{/snippet}

{#if !tab.covered}
  <header {@attach (toolbar) => games && fit(toolbar)}>
    <h1 class="unseen">{t('toolbar.heading', { game: gameName(variant.id) })}</h1>
    <nav class="on-felt" aria-label={t('toolbar.games')}>
      {#each games as id (id)}
        <button class="button quiet" aria-pressed={id === variant.id} onclick={() => table.switchTo(id)}>
          {gameName(id)}
        </button>
      {/each}
    </nav>
    <div class="tools on-felt">
      <Tool
        icon={Undo2}
        label={t('toolbar.undo')}
        shortcut={key('U')}
        disabled={!table.canUndo}
        onclick={() => hand.run('undo')}
      />
      <div class="until-2">{@render redo()}</div>
      <Tool
        icon={Lightbulb}
        label={t('toolbar.hint')}
        shortcut={key('T')}
        disabled={isFinished(game)}
        onclick={() => hand.run('hint')}
      />
      <div class="until-2">
        <hr />
        {@render restart()}
      </div>
      <!-- A button of its own in a daily, so that a double click cannot go back to a game and then leave it. -->
      {#key isDaily}
        <Tool
          icon={Plus}
          label={t('toolbar.new-deal')}
          shortcut={key('N')}
          onclick={() => hand.run('newDeal')}
        />
      {/key}
      <div class="until-1">
        <hr />
        {@render daily()}
      </div>
    </div>
    <Menu {tab} otherGames={VARIANT_IDS.filter((id) => !games.includes(id))}>
      <div class="from-2">{@render redo()}{@render restart()}</div>
      <div class="from-1">{@render daily()}</div>
    </Menu>
  </header>
  <Links store={table.store} onedit={() => tab.open('shortcuts')} />
{/if}

<style>
  header {
    display: flex;
    grid-area: 1 / 1;
    align-items: center;
    padding: 0 0.8rem;
    overflow: hidden;
    animation: appear 0.2s;
  }

  nav {
    display: flex;
    flex: none;
    margin-right: auto;
    padding-right: 0.6rem;
  }

  nav button {
    position: relative;
    padding: 0 0.6em;
    color: var(--ink-soft);
    font-family: var(--serif);
    font-size: 1.1rem;
    font-weight: 600;
  }

  nav [aria-pressed='true'] {
    color: var(--gold);
  }

  nav [aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: auto 0.6em 0;
    border-bottom: 2px solid;
  }

  .tools {
    display: flex;
    align-items: center;
  }

  hr {
    height: 1.2rem;
    margin: 0 0.4rem;
    border: 0;
    border-left: 1px solid var(--line);
  }

  /* Steps 1 and 2 move buttons to the menu, 3 leaves the tools their icons alone, and 4 wraps the games' names. */
  .until-1,
  .until-2,
  :global([data-fit~='1']) .from-1,
  :global([data-fit~='2']) .from-2 {
    display: contents;
  }

  .from-1,
  .from-2,
  :global([data-fit~='1']) .until-1,
  :global([data-fit~='2']) .until-2,
  :global([data-fit~='3']) .tools :global(span),
  header:global([data-fit~='4'] > .on-felt > .tool span) {
    display: none;
  }

  header:global([data-fit~='4']) {
    padding: 0 0.2rem;

    :global(.tool) {
      padding-inline: 0.45em;
    }

    nav {
      flex: initial;
      min-width: 0;
      padding: 0;
    }

    nav button {
      min-width: 0;
      padding: 0 0.45em;
      font-size: 0.88rem;
      line-height: 1.1;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
</style>
