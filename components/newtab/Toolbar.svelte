<script lang="ts">
  import { CalendarDays, ChartColumn, CircleQuestionMark, CirclePlay, Lightbulb } from 'lucide';
  import { ChevronDown, Layers, Plus, Redo2, RotateCcw, Settings, Undo2 } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { canRedo, canRestart, canUndo, isFinished, type Game } from '@/lib/game/game';
  import type { DialogName } from '@/lib/newtab/tab.svelte';
  import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
  import type { HandCommand } from '@/lib/table/hand.svelte';
  import { t } from '@/lib/text/catalogue';
  import { dealTitle } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    game: Game;
    letterKeys: boolean;
    isDailyWaiting: boolean;
    onswitch: (variant: VariantId) => void;
    oncommand: (command: HandCommand) => void;
    onopen: (dialog: DialogName) => void;
    /** What stands between the deal's title and the buttons. */
    children: Snippet;
  }

  const { game, letterKeys, isDailyWaiting, onswitch, oncommand, onopen, children }: Props = $props();
  const dealLabel = $derived(t('toolbar.deal', { deal: dealTitle(game) }));
  const won = $derived(isFinished(game));
  const isDaily = $derived(game.daily !== undefined);
  const key = (letter: string): string | undefined => (letterKeys ? letter : undefined);
</script>

<header>
  <h1 class="unseen">{t('toolbar.heading', { game: gameName(game.variant) })}</h1>
  <nav aria-label={t('toolbar.games')}>
    {#each VARIANT_IDS as id (id)}
      <button class="button quiet" aria-pressed={id === game.variant} onclick={() => onswitch(id)}>
        {gameName(id)}
      </button>
    {/each}
  </nav>
  <button
    class="button quiet deal"
    aria-label={dealLabel}
    title={t('toolbar.choose-deal')}
    onclick={() => onopen('deals')}
  >
    <span>{dealTitle(game)}</span><Icon icon={ChevronDown} />
  </button>
  {@render children()}
  <div class="actions">
    <IconButton
      icon={Undo2}
      label={t('toolbar.undo')}
      shortcut={key('U')}
      worded
      disabled={!canUndo(game)}
      onclick={() => oncommand('undo')}
    />
    <IconButton
      icon={Redo2}
      label={t('toolbar.redo')}
      shortcut={key('Y')}
      disabled={!canRedo(game)}
      onclick={() => oncommand('redo')}
    />
    <IconButton
      icon={Lightbulb}
      label={t('toolbar.hint')}
      shortcut={key('T')}
      worded
      disabled={won}
      onclick={() => oncommand('hint')}
    />
    <IconButton
      icon={CirclePlay}
      label={t('toolbar.show-me')}
      disabled={won}
      onclick={() => oncommand('showMe')}
    />
    <hr />
    <IconButton
      icon={RotateCcw}
      label={t('toolbar.restart')}
      shortcut={key('R')}
      disabled={!canRestart(game)}
      onclick={() => oncommand('restart')}
    />
    <!-- A button of its own in a daily, so that a double click cannot go back to a game and then leave it. -->
    {#key isDaily}
      <IconButton
        icon={Plus}
        label={t('toolbar.new-deal')}
        shortcut={key('N')}
        worded
        onclick={() => oncommand('newDeal')}
      />
    {/key}
    <hr />
    <span class="deal-icon">
      <IconButton icon={Layers} label={dealLabel} onclick={() => onopen('deals')} />
    </span>
    <IconButton
      icon={CalendarDays}
      label={t('dialog.daily')}
      current={isDaily}
      news={isDailyWaiting ? t('toolbar.daily-waiting') : undefined}
      onclick={() => onopen('daily')}
    />
    <IconButton icon={ChartColumn} label={t('dialog.stats')} onclick={() => onopen('stats')} />
    <IconButton icon={CircleQuestionMark} label={t('toolbar.help')} onclick={() => onopen('help')} />
    <IconButton icon={Settings} label={t('dialog.settings')} onclick={() => onopen('settings')} />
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
