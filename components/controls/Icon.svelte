<script lang="ts">
  import type { IconNode } from 'lucide';

  const { icon }: { icon: IconNode } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  {#each icon as [tag, attributes], index (index)}
    <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
