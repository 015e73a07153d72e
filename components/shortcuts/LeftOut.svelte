<script lang="ts">
  import { Trash2 } from 'lucide';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { cutToFit, type Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeShortcutProblem } from '@/lib/text/shortcuts';
  import type { Editor } from './editor.svelte';

  const { store, editor }: { store: Store; editor: Editor } = $props();
</script>

{#if store.shortcuts.leftOut.length > 0}
  <section aria-labelledby="left-out">
    <h3 id="left-out">{t('shortcuts.not-shown')}</h3>
    <p class="hint-text">{t('shortcuts.not-shown.about')}</p>
    <ul>
      {#each store.shortcuts.leftOut as shortcut (shortcut.id)}
        {const name = $derived(cutToFit(shortcut.name || shortcut.address))}
        <li>
          <p><bdi>{name}</bdi> <span class="hint-text">{describeShortcutProblem(shortcut.problem)}</span></p>
          <IconButton
            icon={Trash2}
            label={t('shortcuts.remove', { name })}
            onclick={() => editor.remove(shortcut)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    margin: 0 -0.4rem 0 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
</style>
