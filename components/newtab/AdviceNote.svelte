<script lang="ts">
  import type { Move } from '@/lib/rules/position';
  import type { Advisor } from '@/lib/table/advice/advisor.svelte';
  import type { HandCommand } from '@/lib/table/hand.svelte';
  import { describeLoss } from '@/lib/text/advice';
  import { sentences, t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  interface Props {
    advisor: Advisor;
    canGoBack: boolean;
    onplay: (move: Move) => void;
    oncommand: (command: HandCommand) => void;
  }

  const { advisor, canGoBack, onplay, oncommand }: Props = $props();
  const { hint, demo, thinking, verdict, noWayBack, isLossDismissed } = $derived(advisor.advice);
</script>

{#if thinking}
  <div class="late">
    <Note text={t('advice.thinking')}>
      <button class="button" onclick={() => advisor.dismiss()}>{t('advice.cancel')}</button>
    </Note>
  </div>
{:else if demo}
  <Note text={t('demo.progress', { played: demo.played, moves: demo.moves.length })}>
    {#if !demo.isOver}
      <button class="button" onclick={() => (demo.playing ? demo.pause() : demo.play())}>
        {t(demo.playing ? 'demo.pause' : 'demo.play')}
      </button>
      <button class="button" onclick={() => demo.step()}>{t('demo.step')}</button>
    {/if}
    <button class="button primary" onclick={() => advisor.dismiss()}>{t('demo.stop')}</button>
  </Note>
{:else if hint}
  <Note text={hint.text}>
    <button class="button" onclick={() => onplay(hint.move)}>{t('advice.play-it')}</button>
  </Note>
{:else if verdict === 'lost' && !isLossDismissed}
  <Note
    text={sentences(describeLoss(advisor.isStuck), noWayBack && t('advice.no-way-back'))}
    ondismiss={() => advisor.dismissLoss()}
  >
    {#if canGoBack && !noWayBack}
      <button class="button primary" onclick={() => advisor.takeMeBack()}>{t('advice.take-me-back')}</button>
    {/if}
    {#if canGoBack}
      <button class="button" onclick={() => oncommand('undo')}>{t('advice.undo')}</button>
      <button class="button" onclick={() => oncommand('restart')}>{t('advice.restart')}</button>
    {/if}
    <button class="button" onclick={() => oncommand('newDeal')}>{t('advice.new-deal')}</button>
  </Note>
{/if}

<style>
  /* Most answers come sooner than this, and then nothing flickers. */
  .late {
    animation: appear 0.15s 0.25s backwards;
  }
</style>
