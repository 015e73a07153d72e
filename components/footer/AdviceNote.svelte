<script lang="ts">
  import type { Move } from '@/lib/rules/position';
  import type { Advisor } from '@/lib/table/advice/advisor.svelte';
  import { t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  const { advisor, onplay }: { advisor: Advisor; onplay: (move: Move) => void } = $props();
  const { hint, demo, thinking } = $derived(advisor.advice);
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
  <Note text={hint.text} ondismiss={() => advisor.dismiss()}>
    <button class="button" onclick={() => onplay(hint.move)}>{t('advice.play-it')}</button>
  </Note>
{/if}

<style>
  /* Most answers come sooner than this, and then nothing flickers. */
  .late {
    animation: appear 0.15s 0.25s backwards;
  }
</style>
