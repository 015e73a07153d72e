<!-- All that follows the toolbar and the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Footer from '@/components/footer/Footer.svelte';
  import Cleared from '@/components/quick/Cleared.svelte';
  import Learnt from '@/components/quick/Learnt.svelte';
  import { isFinished } from '@/lib/game/game';
  import { applyAppearance, rememberAppearance } from '@/lib/page/appearance';
  import { loadLate } from '@/lib/page/lazy';
  import { Motion } from '@/lib/page/motion.svelte';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { t } from '@/lib/text/catalogue';
  import { narrateGame } from '@/lib/text/narration';
  import Cover from './Cover.svelte';
  import Lanterns from './Lanterns.svelte';
  import Shower from './Shower.svelte';
  import WinPanel from './WinPanel.svelte';

  const { tab }: { tab: Tab } = $props();
  const { table, view, announcer } = $derived(tab);
  const { game } = $derived(table);
  const motion = untrack(() => new Motion(view, table));

  $effect(() => {
    void tab.today;
    applyAppearance(table.settings);
    rememberAppearance(table.settings);
  });
  $effect(() => {
    document.title = t(tab.covered ? 'cover.title' : 'product.name');
    if (!tab.covered) untrack(() => announcer.current ?? announcer.announce(narrateGame(game)));
  });

  // A screen reader ignores words that arrive together with their live region.
  let isListening = $state(false);
  setTimeout(() => (isListening = true), 200);
</script>

<Lanterns store={table.store} today={tab.today} />
{#if tab.covered}
  <Cover {tab} />
{:else}
  {#if isFinished(game) && game.quick}
    <Cleared {tab} quick={game.quick} landsIn={motion.landsIn} />
  {:else if isFinished(game) && game.lesson}
    <Learnt {tab} lesson={game.lesson} landsIn={motion.landsIn} />
  {:else if isFinished(game)}
    {#if motion.landsIn > 0}<Shower delay={motion.landsIn} />{/if}
    <WinPanel {tab} delay={motion.landsIn} />
  {/if}
  <Footer {tab} />
{/if}

{#if tab.dialog}
  {#await loadLate(() => import('@/components/dialogs/Dialogs.svelte')) then loaded}
    {#if loaded}<loaded.default {tab} />{/if}
  {/await}
{/if}

<div class="unseen" role="status">
  {#if isListening}{#key announcer.spoken}<p>{announcer.spoken.text}</p>{/key}{/if}
</div>
