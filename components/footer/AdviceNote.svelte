<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import IconButton from '@/components/controls/IconButton.svelte';
  import type { Move, Position } from '@/lib/rules/position';
  import type { Advisor } from '@/lib/table/advisor.svelte';
  import { describeDemo, describeHint } from '@/lib/text/advice';
  import { t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  const {
    advisor,
    position,
    onplay,
  }: { advisor: Advisor; position: Position; onplay: (move: Move) => void } = $props();
  const { advice, hinted: hint, demo } = $derived(advisor);
</script>

{#if advice.kind === 'thinking'}
  <div class="late">
    <Note text={t('advice.thinking')}>
      <button class="button" onclick={() => advisor.dismiss()}>{t('advice.cancel')}</button>
    </Note>
  </div>
{:else if demo}
  <Note text={describeDemo(demo)}>
    <IconButton icon={ChevronLeft} label={t('demo.back')} onclick={() => demo.stepBack()} />
    <IconButton
      icon={demo.playing ? Pause : Play}
      label={t(demo.playing ? 'demo.pause' : 'demo.play')}
      disabled={demo.isOver}
      onclick={() => (demo.playing ? demo.pause() : demo.play())}
    />
    <IconButton
      icon={ChevronRight}
      label={t('demo.step')}
      disabled={demo.isOver}
      onclick={() => demo.step()}
    />
    <button class="button" disabled={demo.isOver} onclick={() => advisor.takeOver()}>
      {t('demo.take-over')}
    </button>
    <button class="button primary" onclick={() => advisor.dismiss()}>{t('demo.stop')}</button>
  </Note>
{:else if hint}
  <Note text={describeHint(position, hint)} ondismiss={() => advisor.dismiss()}>
    <button class="button" onclick={() => onplay(hint.move)}>{t('advice.play-it')}</button>
  </Note>
{/if}

<style>
  /* Most answers come sooner than this, and then nothing flickers. */
  .late {
    animation: appear 0.15s 0.25s backwards;
  }
</style>
