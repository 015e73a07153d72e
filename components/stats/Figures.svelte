<script lang="ts">
  import type { Figure } from '@/lib/text/stats';

  const { figures }: { figures: Figure[] } = $props();
</script>

<dl>
  {#each figures as { name, label, figure } (name)}
    <div>
      <dt class="hint-text">{label}</dt>
      <dd data-stat={name}>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem;
    margin: 0;
  }

  dt {
    line-height: 1.15;
    overflow-wrap: break-word;
    hyphens: auto;
  }

  dd {
    margin: 0;
    font-size: 1.35rem;
    font-weight: 650;
    line-height: 1.2;
  }
</style>
