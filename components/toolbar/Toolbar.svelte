<script lang="ts">
  import { CalendarDays, ChevronDown, Lightbulb, Plus, Redo2, SkipBack, Undo2 } from 'lucide';
  import AutoSwitch from '@/components/controls/AutoSwitch.svelte';
  import { fit } from '@/components/controls/fit';
  import Icon from '@/components/controls/Icon.svelte';
  import Streak from '@/components/controls/Streak.svelte';
  import Strip from '@/components/quick/Strip.svelte';
  import Links from '@/components/shortcuts/Links.svelte';
  import { canRedo, isFinished } from '@/lib/game/game';
  import { dayStreak } from '@/lib/modes';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { isMain, MAIN_IDS, mainGameOf } from '@/lib/rules/variants';
  import { labels, t, wording } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import Menu from './Menu.svelte';
  import MoreGames from './MoreGames.svelte';
  import Popover from './Popover.svelte';
  import Tool from './Tool.svelte';

  const { tab }: { tab: Tab } = $props();
  const { table, hand } = $derived(tab);
  const { game, settings, variant } = $derived(table);
  /** A relative of Four Seasons lends its name to the menu that it came from. */
  const relative = $derived(isMain(variant.id) ? undefined : gameName(variant.id));
  const isDaily = $derived(game.daily !== undefined);
  const isDailyWaiting = $derived(!table.store.dailyResult(mainGameOf(variant.id), tab.today));
  const streak = $derived(dayStreak(table.store, mainGameOf(variant.id), tab.today));
  const key = (letter: string): string | undefined => (settings.letterKeys ? letter : undefined);

  /** Another game or language brings other words to fit. */
  function fitWords(toolbar: HTMLElement): () => void {
    void [variant, wording(), streak];
    return fit(toolbar);
  }
</script>

{#snippet mainGames()}
  {#each MAIN_IDS as id (id)}
    <button class="button quiet" aria-pressed={id === variant.id} onclick={() => tab.dealer.switchTo(id)}>
      {gameName(id)}
    </button>
  {/each}
{/snippet}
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
    disabled={!tab.dealer.canRestart}
    onclick={() => hand.run('restart')}
  />
{/snippet}
{#snippet daily()}
  <Tool
    icon={CalendarDays}
    label={t('dialog.daily')}
    news={isDailyWaiting ? t('toolbar.daily-waiting') : undefined}
    onclick={() => tab.open('daily')}
  >
    <Streak days={streak} />
  </Tool>
{/snippet}

{#if !tab.covered}
  <header {@attach fitWords}>
    <h1 class="unseen">{t('toolbar.heading', { game: gameName(variant.id) })}</h1>
    <nav class="on-felt" aria-label={t('toolbar.games')}>
      <div class={relative ? 'until-5' : 'always'}>{@render mainGames()}</div>
      <button
        class={['button quiet more', { relative }]}
        aria-label={labels(relative, t('toolbar.more-games'))}
        title={t('toolbar.more-games')}
        popovertarget="more-games"
      >
        <span>{relative ?? t('toolbar.more')}</span><Icon icon={ChevronDown} />
      </button>
    </nav>
    <Popover {tab} id="more-games" label={t('toolbar.more-games')}>
      {#if relative}<div class="from-5">{@render mainGames()}</div>{/if}<MoreGames {tab} />
    </Popover>
    <div class="tools on-felt">
      <div class="auto">
        <AutoSwitch {table} />
        <hr />
      </div>
      <Tool
        icon={Undo2}
        label={t('toolbar.undo')}
        shortcut={key('U')}
        disabled={!hand.canUndo}
        onclick={() => hand.run('undo')}
      />
      <div class="until-3">{@render redo()}</div>
      <Tool
        icon={Lightbulb}
        label={t('toolbar.hint')}
        shortcut={key('T')}
        disabled={isFinished(game)}
        onclick={() => hand.run('hint')}
      />
      <div class="until-3">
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
      <div class="until-2">
        <hr />
        {@render daily()}
      </div>
    </div>
    <Menu {tab} news={isDailyWaiting ? t('toolbar.daily-waiting') : undefined}>
      {#snippet badge()}<div class="from-2"><Streak days={streak} /></div>{/snippet}
      <div class="from-3">{@render redo()}{@render restart()}</div>
      <div class="from-2">{@render daily()}</div>
    </Menu>
  </header>
  <Links store={table.store} onedit={() => tab.open('shortcuts')} />
  <Strip {tab} />
{/if}

<style>
  header {
    --side: 0.6em;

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
    padding: 0 var(--side);
    color: var(--ink-soft);
    font-family: var(--serif);
    font-size: 1.1rem;
    font-weight: 600;
  }

  nav .more {
    gap: 0.15em;
  }

  :global(#more-games) {
    margin-left: 0;
  }

  nav :is([aria-pressed='true'], .relative) {
    color: var(--accent);
  }

  nav :is([aria-pressed='true'], .relative)::after {
    content: '';
    position: absolute;
    inset: auto var(--side) 0;
    border-bottom: 2px solid;
  }

  .tools,
  .auto {
    display: flex;
    align-items: center;
  }

  /* The foot of the page has it here. */
  @media (width < 75em) {
    .auto {
      display: none;
    }
  }

  /* The menu has the daily's dot only while it holds the daily. */
  header:not(:global([data-fit~='2'])) > :global(.on-felt > .news::after) {
    display: none;
  }

  hr {
    height: 1.2rem;
    margin: 0 0.4rem;
    border: 0;
    border-left: 1px solid var(--line);
  }

  /* Step 1 closes up the spaces, 2 and 3 move buttons to the menu, 4 leaves the tools their icons alone, and 5 wraps
     the games' names. */
  header:global([data-fit~='1']) {
    --side: 0.45em;

    :global(.on-felt .tool) {
      padding-inline: var(--side);
    }

    nav button {
      font-size: 1rem;
    }

    hr {
      margin: 0 0.2rem;
    }

    .auto :global(.name span) {
      display: none;
    }
  }

  /* Three names are too many to wrap, so beside a relative's the main games go into the game menu. */
  :global([data-fit~='5']) .from-5 {
    display: flex;
    gap: 0.4rem;
    padding: 0.3rem 0.5rem 0.5rem;

    button {
      flex: auto;
      border-color: var(--line);
      font-family: var(--serif);
    }
  }

  .always,
  .until-2,
  .until-3,
  .until-5,
  :global([data-fit~='2']) .from-2,
  :global([data-fit~='3']) .from-3 {
    display: contents;
  }

  .from-2,
  .from-3,
  .from-5,
  :global([data-fit~='5']) .until-5,
  :global([data-fit~='2']) .until-2,
  :global([data-fit~='3']) .until-3,
  :global([data-fit~='4']) .tools :global(.tool > span),
  :global([data-fit~='5']) .more:not(.relative) span,
  header:global([data-fit~='2'] > .on-felt > .tool:has([data-streak]) > span),
  header:global([data-fit~='5'] > .on-felt > .tool span) {
    display: none;
  }

  header:global([data-fit~='5']) {
    padding: 0 0.2rem;

    nav {
      flex: initial;
      min-width: 0;
      padding: 0;
    }

    nav button {
      --side: 0.3em;
      display: block;
      /* A word is broken only once every name has wrapped. */
      flex: 1 1 min-content;
      min-width: 0;
      max-width: max-content;
      font-size: 0.82rem;
      line-height: 1.1;
      white-space: normal;
      overflow-wrap: break-word;
      text-wrap: balance;
    }

    nav .more {
      display: flex;
      overflow-wrap: anywhere;
    }

    nav .more:not(.relative) {
      flex: none;
    }
  }
</style>
