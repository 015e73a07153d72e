<script lang="ts">
  import type { Advisor } from '@/lib/table/advice/advisor.svelte';
  import { describeDeal, describeLoss } from '@/lib/text/advice';
  import { t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  const { advisor, cards, onnewdeal }: { advisor: Advisor; cards: number; onnewdeal: () => void } = $props();
  const { dealVerdict = 'unknown' } = $derived(advisor.advice);
  const hasWayBack = $derived(dealVerdict === 'winnable');
</script>

<Note
  title={describeLoss(advisor.isStuck)}
  text={describeDeal(dealVerdict, cards)}
  ondismiss={hasWayBack ? () => advisor.dismissLoss() : undefined}
>
  {#if hasWayBack}
    <button class="button primary" onclick={() => advisor.takeMeBack()}>{t('advice.take-me-back')}</button>
  {/if}
  <button class={['button', { primary: !hasWayBack }]} onclick={onnewdeal}>{t('advice.new-deal')}</button>
  {#if !hasWayBack}<button class="button" onclick={() => advisor.dismissLoss()}>{t('loss.stay')}</button>{/if}
</Note>
