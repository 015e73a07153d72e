<!-- A mark for each move that par allows, filled as it is used. -->
<script lang="ts">
  import { t } from '@/lib/text/catalogue';

  const { used, par }: { used: number; par: number } = $props();

  const words = $derived(t('quick.used', { used, par }));
</script>

<span role="img" aria-label={words} title={words} data-used={used}>
  <svg viewBox="0 0 {par * 14} 14" style:width="{par * 1.15}em">
    {#each { length: par }, n (n)}<circle class={{ used: n < used }} cx={7 + 14 * n} cy="7" r="4.8" />{/each}
  </svg>
  {#if used > par}<b>+{used - par}</b>{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
  }

  svg {
    min-width: 0;
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  circle {
    fill-opacity: 0;
    transition: fill-opacity 0.15s;
  }

  .used {
    fill-opacity: 1;
  }
</style>
