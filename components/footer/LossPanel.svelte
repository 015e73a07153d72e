<script lang="ts">
  import type { Game } from '@/lib/game/game';
  import type { Advisor } from '@/lib/table/advisor.svelte';
  import { describeDeal, describeLoss } from '@/lib/text/advice';
  import { t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  interface Props {
    advisor: Advisor;
    game: Game;
    /** Whether leaving goes back to a game that this one interrupted. */
    goesBack: boolean;
    onnewdeal: () => void;
    /** Absent if there is no move to review. */
    onreview?: () => void;
  }

  const { advisor, game, goesBack, onnewdeal, onreview }: Props = $props();
  const dealVerdict = $derived(advisor.prospect.kind === 'lost' ? advisor.prospect.deal : undefined);
</script>

<Note
  title={describeLoss(game, advisor.isStuck)}
  text={dealVerdict ? describeDeal(dealVerdict) : ''}
  ondismiss={() => advisor.dismissLoss()}
>
  {#if dealVerdict === 'winnable'}
    <button class="button" onclick={() => advisor.takeMeBack()}>{t('advice.take-me-back')}</button>
  {/if}
  {#if onreview}<button class="button" onclick={onreview}>{t('review.open')}</button>{/if}
  <button class="button primary" onclick={onnewdeal}>{t(goesBack ? 'win.back' : 'advice.new-deal')}</button>
</Note>
