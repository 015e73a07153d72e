<script lang="ts">
  import { isFinished } from '@/lib/game/game';
  import type { Store } from '@/lib/progress/store/store';
  import { Page } from '@/lib/newtab/tab.svelte';
  import Cloth from './Cloth.svelte';
  import Cover from './Cover.svelte';
  import Introduction from './Introduction.svelte';
  import Notes from './Notes.svelte';
  import Toolbar from './Toolbar.svelte';
  import WinPanel from './WinPanel.svelte';

  const { store, board }: { store: Store; board: HTMLElement } = $props();
  // svelte-ignore state_referenced_locally
  const page = new Page(store, board);
  const { table } = page;

  // A screen reader ignores words that arrive together with their live region.
  let isListening = $state(false);
  setTimeout(() => (isListening = true), 200);
</script>

{#if page.covered}
  <Cover onuncover={() => (page.covered = false)} />
{:else}
  <Cloth season={table.settings.season} />
  <Toolbar {page} />
  {#if page.introducing}<Introduction {page} />{/if}
  {#if isFinished(table.game)}<WinPanel {page} />{/if}
  <Notes {page} />
{/if}

{#if page.dialog}
  {#await import('@/components/dialogs/Dialogs.svelte') then { default: Dialogs }}
    <Dialogs {page} />
  {/await}
{/if}

<div class="unseen" role="status">
  {#if isListening}{#key table.messages.spoken}<p>{table.messages.spoken.text}</p>{/key}{/if}
</div>
