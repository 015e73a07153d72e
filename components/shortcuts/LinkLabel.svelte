<script lang="ts">
  import { shortened, type Link } from '@/lib/progress';
  import Tile from './Tile.svelte';

  const { link }: { link: Link } = $props();
  const address = $derived(shortened(link.address));
</script>

<Tile {link} />
<span class="words">
  <bdi>{link.name}</bdi> <span class="hint-text">{address === link.name ? '' : address}</span>
</span>

<style>
  .words {
    flex: 1;
    min-width: 0;
    color: var(--ink-soft);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  bdi {
    margin-right: 0.3em;
    color: var(--ink);
  }
</style>
