<script lang="ts">
  import { CalendarDays, ChartColumn, CircleQuestionMark, CirclePlay, Lightbulb } from 'lucide';
  import { ChevronDown, Layers, Plus, Redo2, RotateCcw, Settings, Undo2 } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { canRedo, canRestart, canUndo, isFinished } from '@/lib/game/game';
  import { VARIANTS } from '@/lib/rules/variants';
  import { dealTitle } from '@/lib/text/format';
  import type { Page } from '@/lib/newtab/tab.svelte';
  import Counters from './Counters.svelte';

  const { page }: { page: Page } = $props();
  const { table, hand } = $derived(page);
  const { game } = $derived(table);
  const dealLabel = $derived(`${dealTitle(game)}: choose a deal`);
  const won = $derived(isFinished(game));
  const isDaily = $derived(game.daily !== undefined);
  const key = (letter: string): string | undefined => (table.settings.letterKeys ? letter : undefined);
</script>

<header>
  <h1 class="unseen">Fourfold: {table.variant.name}</h1>
  <nav aria-label="Games">
    {#each Object.values(VARIANTS) as { id, name } (id)}
      <button class="button quiet" aria-pressed={id === game.variant} onclick={() => table.switchTo(id)}>
        {name}
      </button>
    {/each}
  </nav>
  <button
    class="button quiet deal"
    aria-label={dealLabel}
    title="Choose a deal"
    onclick={() => page.open('deals')}
  >
    <span>{dealTitle(game)}</span><Icon icon={ChevronDown} />
  </button>
  <Counters {page} />
  <div class="actions">
    <IconButton
      icon={Undo2}
      label="Undo"
      shortcut={key('U')}
      worded
      disabled={!canUndo(game)}
      onclick={() => hand.run('undo')}
    />
    <IconButton
      icon={Redo2}
      label="Redo"
      shortcut={key('Y')}
      disabled={!canRedo(game)}
      onclick={() => hand.run('redo')}
    />
    <IconButton
      icon={Lightbulb}
      label="Hint"
      shortcut={key('T')}
      worded
      disabled={won}
      onclick={() => hand.run('hint')}
    />
    <IconButton icon={CirclePlay} label="Show me" disabled={won} onclick={() => hand.run('showMe')} />
    <hr />
    <IconButton
      icon={RotateCcw}
      label="Restart"
      shortcut={key('R')}
      disabled={!canRestart(game)}
      onclick={() => hand.run('restart')}
    />
    <!-- A button of its own in a daily, so that a double click cannot go back to a game and then leave it. -->
    {#key isDaily}
      <IconButton
        icon={Plus}
        label="New deal"
        shortcut={key('N')}
        worded
        onclick={() => hand.run('newDeal')}
      />
    {/key}
    <hr />
    <span class="deal-icon">
      <IconButton icon={Layers} label={dealLabel} onclick={() => page.open('deals')} />
    </span>
    <IconButton
      icon={CalendarDays}
      label="Daily challenge"
      current={isDaily}
      onclick={() => page.open('daily')}
    />
    <IconButton icon={ChartColumn} label="Statistics" onclick={() => page.open('stats')} />
    <IconButton icon={CircleQuestionMark} label="Help" onclick={() => page.open('help')} />
    <IconButton icon={Settings} label="Settings" onclick={() => page.open('settings')} />
  </div>
</header>

<style>
  header {
    position: fixed;
    z-index: 1;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    gap: 0 0.5rem;
    height: var(--toolbar);
    padding: 0.4rem 0.8rem 0;
    animation: appear 0.2s;
  }

  nav {
    display: flex;
    border-radius: 0.7rem;
    background: var(--wash);
  }

  nav button {
    padding: 0 0.75em;
    border-radius: 0.7rem;
    color: var(--ink-soft);
  }

  nav [aria-pressed='true'] {
    border-color: var(--line);
    background: var(--panel);
    color: var(--ink);
  }

  .actions {
    display: flex;
    flex: none;
    align-items: center;
  }

  hr {
    height: 1.2rem;
    margin: 0 0.3rem;
    border: 0;
    border-left: 1px solid var(--line);
  }

  .deal {
    gap: 0.25em;
    min-width: 0;
    padding: 0 0.5em;
    color: var(--ink-soft);
    font-weight: 450;
  }

  /* The title is what gives way when wide type or long counts leave too little room. */
  .deal span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .deal-icon {
    display: none;
  }

  @media (width < 1120px) {
    .actions {
      flex: initial;
      min-width: 0;
    }

    .deal {
      display: none;
    }

    .deal-icon {
      display: contents;
    }
  }

  @media (width < 840px) {
    header {
      flex-wrap: wrap;
      gap: 0;
      padding-inline: 0.4rem;
    }

    .actions {
      justify-content: space-between;
      width: 100%;
    }
  }

  @media (width < 480px) {
    nav button {
      padding: 0 0.5em;
      font-size: 0.86rem;
    }
  }

  @media (forced-colors: active) {
    nav [aria-pressed='true'] {
      border: 2px solid Highlight;
    }
  }
</style>
