<script lang="ts">
  import { ArrowDown, ArrowUp, GripVertical, Pencil, Trash2 } from 'lucide';
  import { tick } from 'svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import type { Shortcut, Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { dragging } from './dragging';
  import LinkLabel from './LinkLabel.svelte';

  interface Props {
    store: Store;
    editing: Shortcut | undefined;
    onedit: (shortcut: Shortcut) => void;
    onremove: (shortcut: Shortcut) => void;
  }

  const { store, editing, onedit, onremove }: Props = $props();
  const { shown } = $derived(store.shortcuts);
  let spoken = $state('');

  async function move(shortcut: Shortcut, to: number): Promise<void> {
    const pressed = document.activeElement as HTMLButtonElement;
    void store.changeShortcuts({ move: shortcut, to });
    spoken = t('shortcuts.moved', { name: shortcut.name, place: to + 1, count: shown.length });
    await tick();
    // An element loses the focus when it moves, and at either end of the list its button is disabled.
    (pressed.disabled ? pressed.parentElement?.querySelector<HTMLElement>(':enabled') : pressed)?.focus();
  }
</script>

<ol>
  {#each shown as shortcut, index (shortcut.id)}
    {const { name } = $derived(shortcut)}
    <li class={{ editing: shortcut.id === editing?.id }} {...dragging(store, shortcut, index)}>
      <span class="grip"><Icon icon={GripVertical} /></span>
      <LinkLabel link={shortcut} />
      <div>
        <IconButton
          icon={ArrowUp}
          label={t('shortcuts.up', { name })}
          disabled={index === 0}
          onclick={() => move(shortcut, index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={t('shortcuts.down', { name })}
          disabled={index === shown.length - 1}
          onclick={() => move(shortcut, index + 1)}
        />
        <IconButton icon={Pencil} label={t('shortcuts.edit', { name })} onclick={() => onedit(shortcut)} />
        <IconButton
          icon={Trash2}
          label={t('shortcuts.remove', { name })}
          onclick={() => onremove(shortcut)}
        />
      </div>
    </li>
  {/each}
</ol>
<p class="unseen" role="status">{spoken}</p>

<style>
  ol {
    min-width: 0;
    margin: 0 -0.4rem;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    border-radius: 0.6rem;
    outline-offset: -2px;
    cursor: grab;
  }

  li:hover,
  .editing {
    background: var(--wash);
  }

  li:global([data-landing]) {
    outline: 2px dashed var(--accent);
  }

  .grip,
  div {
    display: flex;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .grip {
    margin-inline: 0.15rem -0.3rem;
    opacity: 0.6;
  }

  div :global(.button) {
    width: 2.1rem;
  }
</style>
