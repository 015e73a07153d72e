<script lang="ts">
  import {
    AppWindow,
    ChartColumn,
    CircleQuestionMark,
    Eye,
    Layers,
    Link,
    ListOrdered,
    Menu,
    RefreshCw,
    Settings,
  } from 'lucide';
  import type { Snippet } from 'svelte';
  import { isFinished } from '@/lib/game/game';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { goToBrowserPage, hasBrowserPage } from '@/lib/platform/browser-page';
  import { t } from '@/lib/text/catalogue';
  import Popover from './Popover.svelte';
  import Tool from './Tool.svelte';

  interface Props {
    tab: Tab;
    /** What the toolbar has no room for. */
    children: Snippet;
    news?: string;
    badge: Snippet;
  }

  const { tab, children, news, badge }: Props = $props();
  const { table, hand } = $derived(tab);
</script>

<div class="on-felt">
  <Tool icon={Menu} label={t('toolbar.menu')} title={t('toolbar.menu')} {news} popovertarget="menu">
    {@render badge()}
  </Tool>
</div>
<Popover {tab} id="menu" label={t('toolbar.menu')}>
  {@render children()}
  <Tool icon={ListOrdered} label={t('toolbar.choose-deal')} onclick={() => tab.open('deals')} />
  {#if table.variant.stock !== 'none' && !table.game.start}
    <Tool icon={Layers} label={t('toolbar.waste')} onclick={() => tab.open('waste')} />
  {/if}
  <Tool
    icon={Eye}
    label={t(table.game.quick ? 'quick.solution' : 'toolbar.show-me')}
    disabled={isFinished(table.game) || (tab.advisor.prospect.kind === 'lost' && !table.game.quick)}
    onclick={() => hand.run('showMe')}
  />
  <hr />
  <Tool icon={ChartColumn} label={t('dialog.stats')} onclick={() => tab.open('stats')} />
  <Tool icon={Link} label={t('dialog.shortcuts')} onclick={() => tab.open('shortcuts')} />
  {#if hasBrowserPage()}
    <Tool icon={AppWindow} label={t('toolbar.browser-page')} onclick={goToBrowserPage} />
  {/if}
  <hr />
  <Tool icon={CircleQuestionMark} label={t('dialog.help')} onclick={() => tab.open('help')} />
  <Tool icon={RefreshCw} label={t('dialog.sync')} onclick={() => tab.open('sync')} />
  <Tool icon={Settings} label={t('dialog.settings')} onclick={() => tab.open('settings')} />
</Popover>

<style>
  :global(#menu) {
    margin-right: 0;
  }

  /* In a low window, its last items would be out of sight. */
  @media (max-height: 36rem) and (min-width: 34rem) {
    :global(#menu) {
      grid-template-columns: auto auto;
    }
  }

  :global(#menu .tool) {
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
