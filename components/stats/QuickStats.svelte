<script lang="ts">
  import { levelToDeal } from '@/lib/modes';
  import type { Store } from '@/lib/progress';
  import type { MainId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { formatNumber } from '@/lib/text/format';

  const { store, variant }: { store: Store; variant: MainId } = $props();

  const { cleared, inPar } = $derived(store.quickHands(variant));
  const figures = $derived([
    { name: 'hands-cleared', label: t('stats.hands-cleared'), figure: cleared },
    { name: 'hands-in-par', label: t('stats.hands-in-par'), figure: inPar },
    { name: 'level', label: t('quick.level.title'), figure: levelToDeal(store, variant) },
  ]);
</script>

<dl>
  {#each figures as { name, label, figure } (name)}
    <div>
      <dt class="hint-text">{label}</dt>
      <dd data-stat={name}>{formatNumber(figure)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    grid-column: 1 / -1;
    align-items: end;
    justify-content: space-between;
    gap: 0.8rem;
    margin: 0;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }

  dd {
    margin: 0;
    font-size: 1.35rem;
    font-weight: 650;
    line-height: 1.15;
  }
</style>
