<!-- The end of a lesson. The last one leads into a quick hand or a full game. -->
<script lang="ts">
  import { LESSON_COUNT } from '@/lib/deals/lessons';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { mainGameOf } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeLessonDone } from '@/lib/text/lessons';
  import Result from './Result.svelte';

  const { tab, lesson, landsIn }: { tab: Tab; lesson: number; landsIn: number } = $props();
  const { dealer } = $derived(tab);

  const variant = $derived(mainGameOf(tab.table.game.variant));
  const isLast = $derived(lesson === LESSON_COUNT);
</script>

<Result
  {tab}
  {landsIn}
  result="learnt"
  title={t(isLast ? 'lesson.all-done' : 'lesson.done')}
  next={isLast
    ? { label: t('lesson.to-quick'), go: () => dealer.switchTo(variant, true) }
    : { label: t('lesson.next'), go: () => dealer.teach(variant, lesson + 1) }}
>
  <p role="status">{describeLessonDone(tab.table.game)}</p>
  {#snippet others()}
    {#if isLast}
      <button class="button" onclick={() => dealer.switchTo(variant, false)}>{t('lesson.to-full')}</button>
    {/if}
  {/snippet}
</Result>
