<!-- The shortcuts as links: a row under the toolbar, or large tiles on the cover. -->
<script lang="ts">
  import { Pencil } from 'lucide';
  import { fit } from '@/components/controls/fit';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { hrefOf, shortened, type Store } from '@/lib/progress';
  import { labels, t } from '@/lib/text/catalogue';
  import { dragging } from './dragging';
  import Tile from './Tile.svelte';

  const { store, large = false, onedit }: { store: Store; large?: boolean; onedit: () => void } = $props();
  const { shown } = $derived(store.shortcuts);
</script>

{#if shown.length > 0}
  <nav
    class={['on-felt', large ? 'large shaded' : 'strip']}
    aria-label={t('dialog.shortcuts')}
    {@attach (row) => shown && fit(row)}
  >
    <ul>
      {#each shown as shortcut, index (shortcut.id)}
        <li {...dragging(store, shortcut, index)}>
          <a
            href={hrefOf(shortcut)}
            rel="noreferrer"
            aria-label={shortcut.name}
            title={labels(shortcut.name, shortened(shortcut.address))}
          >
            <Tile link={shortcut} /><bdi>{shortcut.name}</bdi>
          </a>
        </li>
      {/each}
    </ul>
    <div class="edit"><IconButton icon={Pencil} label={t('shortcuts.open')} onclick={onedit} /></div>
  </nav>
{/if}

<style>
  nav,
  ul,
  a {
    display: flex;
    align-items: center;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    border-radius: 0.6rem;
    color: var(--ink-soft);
    font-size: 0.92rem;
    outline-offset: -2px;
    text-decoration: none;
  }

  a:hover,
  li:global([data-landing]) a {
    background: var(--wash);
    color: var(--ink);
  }

  li:global([data-landing]) a {
    outline: 2px dashed var(--accent);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .edit {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  .edit :global(button) {
    outline-offset: -2px;
  }

  .strip {
    grid-area: 2 / 1;
    justify-content: safe center;
    height: var(--shortcuts);
    padding: 0 0.4rem;
    overflow: hidden;
    animation: appear 0.2s;
    --tile: 1.45rem;
  }

  .strip a {
    gap: 0.4em;
    height: 2.2rem;
    padding: 0 min(0.7em, 0.5vw);
  }

  /* A grid shares out the room evenly, so the longest names are cut first. */
  .strip ul {
    display: grid;
    grid-auto-columns: minmax(4.9rem, max-content);
    grid-auto-flow: column;
  }

  .strip bdi {
    max-width: 11em;
  }

  /* With too little room for that, the names go, and at last the tiles close up. */
  .strip:global([data-fit~='1']) {
    ul {
      display: flex;
    }

    a {
      padding: 0 0.45em;
    }

    bdi {
      display: none;
    }
  }

  .strip:global([data-fit~='2']) {
    padding: 0;

    a {
      justify-content: center;
      width: 24px;
      padding: 0;
    }

    .edit :global(button) {
      width: 28px;
    }
  }

  .large {
    flex-direction: column;
    --tile: clamp(2.4rem, 7.5vmin, 3.6rem);
    --across: max(5.8rem, 2 * var(--tile));
  }

  .large ul {
    flex-wrap: wrap;
    justify-content: center;
    box-sizing: content-box;
    max-width: calc(6 * var(--across) + 1px);
    padding: 0.4rem 0.4rem 0;
  }

  .large a {
    flex-direction: column;
    gap: 0.45em;
    width: var(--across);
    padding: 0.7em 0.3em 0.5em;
    color: var(--ink);
  }

  .large bdi {
    max-width: 100%;
  }
</style>
