<!-- Daily challenges won on consecutive days. -->
<script lang="ts">
  import { Flame } from 'lucide';
  import { t } from '@/lib/text/catalogue';
  import { formatNumber } from '@/lib/text/format';
  import Icon from './Icon.svelte';

  const { days, inWords = false }: { days: number; inWords?: boolean } = $props();
  const words = $derived(t('daily.streak', { days }));
</script>

{#if days > 0}<b title={words} data-streak={days}>
    <Icon icon={Flame} />{inWords ? words : formatNumber(days)}
  </b>{/if}

<style>
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    color: var(--accent);
    font-weight: 650;
  }
</style>
