<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MOST_SHORTCUTS, type Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeFailure } from '@/lib/text/notices';
  import { Editor } from './editor.svelte';
  import LeftOut from './LeftOut.svelte';
  import LinkForm from './LinkForm.svelte';
  import LinkList from './LinkList.svelte';
  import SitePicker from './SitePicker.svelte';

  const { store }: { store: Store } = $props();
  const editor = untrack(() => new Editor(store));
  let root: HTMLElement;

  /** When the button that was pressed has gone, the focus moves to Undo, or else back to the form. */
  async function keepFocus(): Promise<void> {
    await tick();
    if (root.contains(document.activeElement)) return;
    (root.querySelector<HTMLElement>('.undo') ?? root.querySelector('input'))?.focus({ preventScroll: true });
  }

  $effect(() => void (editor.removed && keepFocus()));
</script>

<div class="stack shortcuts" bind:this={root}>
  {#if editor.sites}
    <SitePicker sites={editor.sites} room={editor.room} ondone={(picked) => editor.add(picked)} />
  {:else}
    {#key editor.editing}
      {#if editor.editing}
        <LinkForm
          editing={editor.editing}
          onsave={(link) => editor.save(link)}
          onrefuse={() => editor.refuse()}
          oncancel={() => (editor.editing = undefined)}
        />
      {:else}
        <LinkForm
          isFull={editor.room === 0}
          onsave={(link) => editor.add([link])}
          onrefuse={() => editor.refuse()}
        />
      {/if}
    {/key}
    {#if store.shortcuts.shown.length > 0}
      <LinkList
        {store}
        editing={editor.editing}
        onedit={(shortcut) => editor.edit(shortcut)}
        onremove={(shortcut) => editor.remove(shortcut)}
      />
    {:else}
      <p class="hint-text">{t('shortcuts.about', { most: MOST_SHORTCUTS })}</p>
    {/if}
    <LeftOut {store} {editor} />
    <div class="sites">
      <button class="button" onclick={() => editor.offerSites()}>{t('shortcuts.sites')}</button>
      <p class="hint-text">{t('shortcuts.sites.about')}</p>
    </div>
  {/if}
  <div class="status">
    <p role="status" class={{ 'error-text': store.saveFailure }}>
      {store.saveFailure ? describeFailure(store.saveFailure) : editor.status}
    </p>
    {#if editor.removed.length > 0}
      <button class="button undo" onclick={() => editor.undo()}>{t('shortcuts.undo')}</button>
    {/if}
  </div>
</div>

<style>
  /* Its top stays where a full list would put it, so that rows do not slide under the pointer. */
  :global(dialog):has(.shortcuts) {
    margin-top: max(0.75rem, 50vh - 23rem);
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  .sites {
    display: grid;
    justify-items: start;
    gap: 0.35rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  /* It stays in sight however long the list, and keeps its room so that the dialog does not jump. */
  .status {
    position: sticky;
    bottom: -1.4rem;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 3.1rem;
    margin-block: -0.75rem -1.2rem;
    font-weight: 550;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .status:not(:has(p:empty)) {
    background: var(--panel);
    pointer-events: auto;
  }
</style>
