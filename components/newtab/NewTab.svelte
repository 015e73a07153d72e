<script lang="ts">
  import { spareCorner } from '@/lib/board/layout';
  import { canUndo, isFinished } from '@/lib/game/game';
  import type { Tab } from '@/lib/newtab/tab.svelte';
  import AdviceNote from './AdviceNote.svelte';
  import Cloth from './Cloth.svelte';
  import Counters from './Counters.svelte';
  import Cover from './Cover.svelte';
  import Introduction from './Introduction.svelte';
  import Note from './Note.svelte';
  import Notes from './Notes.svelte';
  import Toolbar from './Toolbar.svelte';
  import WinPanel from './WinPanel.svelte';

  const { tab }: { tab: Tab } = $props();
  const { table, advisor, hand, view } = $derived(tab);
  const { announcer } = $derived(table);
  const { game, settings } = $derived(table);

  // A screen reader ignores words that arrive together with their live region.
  let isListening = $state(false);
  setTimeout(() => (isListening = true), 200);
</script>

{#if tab.covered}
  <Cover onuncover={() => (tab.covered = false)} />
{:else}
  <Cloth season={settings.season} />
  <Toolbar
    {game}
    letterKeys={settings.letterKeys}
    isDailyWaiting={!game.daily && !table.store.dailyResult(game.variant, tab.today)}
    onswitch={(variant) => table.switchTo(variant)}
    oncommand={(command) => hand.run(command)}
    onopen={(dialog) => tab.open(dialog)}
  >
    <Counters
      {game}
      time={game.elapsed + table.timekeeper.pending}
      hideCounters={settings.hideCounters}
      verdict={settings.showVerdict && !isFinished(game) ? (advisor.advice.verdict ?? 'checking') : undefined}
    />
  </Toolbar>
  {#if tab.introducing}
    <Introduction
      variant={game.variant}
      onhelp={() => tab.open('help')}
      ondone={() => tab.finishIntroduction()}
    />
  {/if}
  {#if isFinished(game)}
    <WinPanel
      {game}
      bests={table.bests}
      store={table.store}
      {announcer}
      board={view.root}
      delay={view.landsIn}
      today={tab.today}
      leadsBack={table.interrupted !== undefined}
      onnext={() => table.newDeal()}
      ondaily={(variant) => table.playDaily(variant, tab.today)}
    />
  {/if}
  <Notes
    store={table.store}
    {announcer}
    corner={spareCorner(view.scene.layout)}
    onresume={(aside) => table.resume(aside)}
    onsync={() => tab.open('sync')}
  >
    {#if tab.pasted && !tab.dialog}<Note
        text={tab.pasted.text}
        urgent
        ondismiss={() => (tab.pasted = undefined)}
      />{/if}
    <AdviceNote
      {advisor}
      canGoBack={canUndo(game)}
      onplay={(move) => hand.play(move)}
      oncommand={(command) => hand.run(command)}
    />
  </Notes>
{/if}

{#if tab.dialog}
  {#await import('@/components/dialogs/Dialogs.svelte') then { default: Dialogs }}
    <Dialogs bind:open={tab.dialog} {table} pasted={tab.pasted} onpaste={(text) => tab.paste(text)} />
  {/await}
{/if}

<div class="unseen" role="status">
  {#if isListening}{#key announcer.spoken}<p>{announcer.spoken.text}</p>{/key}{/if}
</div>
