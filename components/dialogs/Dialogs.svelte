<script lang="ts">
  import { X } from 'lucide';
  import type { Component } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import Keys from '@/components/help/Keys.svelte';
  import Rules from '@/components/help/Rules.svelte';
  import type { DialogName, Page } from '@/lib/newtab/tab.svelte';
  import Daily from './Daily.svelte';
  import Deals from './Deals.svelte';
  import Settings from './Settings.svelte';
  import Stats from './Stats.svelte';

  const DIALOGS: Record<DialogName, { title: string; width: number; Body: Component<{ page: Page }> }> = {
    deals: { title: 'Deals', width: 32, Body: Deals },
    daily: { title: 'Daily challenge', width: 27, Body: Daily },
    stats: { title: 'Statistics', width: 38, Body: Stats },
    help: { title: 'How to play', width: 48, Body: Rules },
    keys: { title: 'Keyboard', width: 32, Body: Keys },
    settings: { title: 'Settings', width: 62, Body: Settings },
  };

  const { page }: { page: Page } = $props();
  const shown = $derived(page.dialog && DIALOGS[page.dialog]);
  const close = (): void => (page.dialog = undefined);

  /** Closing waits for the click, which a finger would otherwise land on whatever lies beneath. */
  let pressedOutside = false;

  /** The close event comes late, by when another dialog may have been opened. */
  function closeIfCurrent({ target }: Event): void {
    if ((target as Element).isConnected) close();
  }

  function modal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog.querySelector<HTMLElement>('.body'))?.focus();
    return () => {
      dialog.close();
      opener?.focus();
    };
  }
</script>

{#if shown}
  <dialog
    class="panel"
    aria-labelledby="dialog-title"
    style:width="{shown.width}rem"
    oncancel={close}
    onclose={closeIfCurrent}
    onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
    onclick={(event) => pressedOutside && event.target === event.currentTarget && close()}
    {@attach modal}
  >
    <div class="heading">
      <h2 id="dialog-title">{shown.title}</h2>
      <IconButton icon={X} label="Close" onclick={close} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="body" role="group" aria-labelledby="dialog-title" tabindex="0"><shown.Body {page} /></div>
  </dialog>
{/if}

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - 1.5rem);
    padding: 0;
    overflow: hidden;
    animation: appear 0.12s;
  }

  dialog::backdrop {
    background: #00000059;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.8rem 0.8rem 0.4rem clamp(0.9rem, 3vw, 1.5rem);
  }

  .body {
    padding: 0.4rem clamp(0.9rem, 3vw, 1.5rem) 1.4rem;
    border-radius: 0 0 1rem 1rem;
    outline-offset: -2px;
    overflow-y: auto;
  }
</style>
