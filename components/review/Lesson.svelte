<!-- One costly decision: asks for a better move, judges the try, and lists the better line as it is played out. -->
<script lang="ts">
  import type { Exercise } from '@/lib/table/review/exercise.svelte';
  import type { Review } from '@/lib/table/review/review.svelte';
  import { t } from '@/lib/text/catalogue';
  import {
    describeFault,
    describeIdea,
    describeJudgement,
    describeLine,
    describePromise,
  } from '@/lib/text/review';

  const { review, exercise, onnext }: { review: Review; exercise: Exercise; onnext?: () => void } = $props();
  const { phase, judgement, shown, canBeTried } = $derived(exercise);

  const isGood = $derived(judgement?.code === 'best' || judgement?.code === 'sound');

  /** Scrolls the list alone, so that the cards stay in sight. */
  function followLine(list: HTMLElement): void {
    const current = list.children.item(Math.max(0, shown - 1)) as HTMLElement;
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
</script>

<p>{describeFault(review, exercise.step)}</p>
<div role="status">
  {#if judgement}<p class={isGood ? 'good' : 'poor'}>{describeJudgement(judgement)}</p>{/if}
  {#if phase === 'showing'}
    <p class="idea">{describeIdea(review, exercise)}</p>
  {:else if !canBeTried}
    <p class="hint-text">{t('review.already-lost')}</p>
  {:else if !judgement}
    <p class="idea">{t(phase === 'judging' ? 'advice.thinking' : 'review.ask')}</p>
  {/if}
</div>
{#if phase === 'showing'}
  <p class="hint-text" id="better-line">{describePromise(exercise)}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol aria-labelledby="better-line" tabindex="0" {@attach followLine}>
    {#each describeLine(review, exercise) as move, n (n)}
      <li aria-current={n === shown - 1 && 'step'}>{move}</li>
    {/each}
  </ol>
{/if}
<div class="row">
  <button class="button" onclick={() => exercise.show()}>
    {t(phase === 'showing' ? 'review.again' : 'review.show')}
  </button>
  {#if onnext && phase === 'showing'}
    <button class="button primary" onclick={onnext}>{t('review.next-decision')}</button>
  {/if}
</div>

<style>
  .idea,
  .good,
  .poor {
    font-weight: 650;
  }

  .idea {
    font-size: 1.08rem;
  }

  .good {
    color: var(--accent);
  }

  .poor {
    color: var(--danger);
  }

  ol {
    position: relative;
    max-height: 13.8rem;
    margin: -0.3rem 0 0;
    padding-left: 2.2em;
    overflow-y: auto;
    font-size: 0.92rem;
  }

  /* The buttons below it stay in sight. */
  @media (width < 44em) {
    ol {
      max-height: 3.9rem;
    }
  }

  li::first-letter {
    text-transform: uppercase;
  }

  [aria-current='step'] {
    color: var(--accent);
  }
</style>
