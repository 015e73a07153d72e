<script lang="ts">
  import {
    AppWindow,
    ChartColumn,
    CircleQuestionMark,
    Eye,
    History,
    Layers,
    Link,
    ListOrdered,
    Menu,
    Settings,
    Spade,
  } from 'lucide';
  import type { Snippet } from 'svelte';
  import { isFinished } from '@/lib/game/game';
  import type { Tab } from '@/lib/newtab/tab.svelte';
  import { goToBrowserPage, hasBrowserPage } from '@/lib/platform/browser-page';
  import type { VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import Tool from './Tool.svelte';

  interface Props {
    tab: Tab;
    otherGames: VariantId[];
    /** What the toolbar has no room for. */
    children: Snippet;
  }

  const { tab, otherGames, children }: Props = $props();
  const { table, hand } = $derived(tab);
  /** Its buttons are made when they are first wanted, which spares every new tab the work. */
  let hasOpened = $state(false);

  /** It closes before a choice takes effect, so that the focus is back on its button by then. */
  function closeOnChoice(menu: HTMLElement): void {
    menu.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('button') && menu.hidePopover(),
    );
  }
</script>

<div class="on-felt"><Tool icon={Menu} label={t('toolbar.menu')} popovertarget="menu" /></div>
<div
  id="menu"
  class="panel"
  popover
  role="group"
  aria-label={t('toolbar.menu')}
  onbeforetoggle={({ newState }) => ([tab.isMenuOpen, hasOpened] = [newState === 'open', true])}
  {@attach closeOnChoice}
>
  {#if hasOpened}
    {#each otherGames as id (id)}<Tool
        icon={Spade}
        label={gameName(id)}
        onclick={() => table.switchTo(id)}
      />{/each}
    {#if otherGames.length > 0}<hr />{/if}
    {@render children()}
    <Tool icon={ListOrdered} label={t('toolbar.choose-deal')} onclick={() => tab.open('deals')} />
    {#if table.variant.stock !== 'none'}
      <Tool icon={Layers} label={t('toolbar.waste')} onclick={() => tab.open('waste')} />
    {/if}
    <Tool
      icon={Eye}
      label={t('toolbar.show-me')}
      disabled={isFinished(table.game)}
      onclick={() => hand.run('showMe')}
    />
    <hr />
    <Tool icon={ChartColumn} label={t('dialog.stats')} onclick={() => tab.open('stats')} />
    <Tool icon={History} label={t('dialog.history')} onclick={() => tab.open('history')} />
    <hr />
    <Tool icon={Link} label={t('dialog.shortcuts')} onclick={() => tab.open('shortcuts')} />
    {#if hasBrowserPage()}
      <Tool icon={AppWindow} label={t('toolbar.browser-page')} onclick={goToBrowserPage} />
    {/if}
    <hr />
    <Tool icon={CircleQuestionMark} label={t('dialog.help')} onclick={() => tab.open('help')} />
    <Tool icon={Settings} label={t('dialog.settings')} onclick={() => tab.open('settings')} />
  {/if}
</div>

<style>
  :popover-open {
    inset: calc(var(--toolbar) - 0.2rem) 0.5rem auto auto;
    display: grid;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - var(--toolbar) - 0.3rem);
    padding: 0.4rem;
    animation: appear 0.1s;
  }

  /* In a low window, its last items would be out of sight. */
  @media (max-height: 36rem) and (min-width: 34rem) {
    :popover-open {
      grid-template-columns: auto auto;
    }
  }

  #menu :global(.tool) {
    justify-content: start;
    gap: 0.7em;
    padding-right: 1.5em;
    outline-offset: -2px;
  }

  hr {
    grid-column: 1 / -1;
    width: 100%;
    margin: 0.3rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
