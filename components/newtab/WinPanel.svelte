<script lang="ts">
  import { Check, Copy, Trophy } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { localDate } from '@/lib/deals/calendar';
  import { streakOfDailies } from '@/lib/table/dailies';
  import { dealTitle, formatTime, shareText } from '@/lib/text/format';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const BEST_NAMES = { time: 'best time', moves: 'fewest moves' };

  const { page }: { page: Page } = $props();
  const { table, stage } = $derived(page);
  const { game, bests } = $derived(table);
  const streak = $derived(
    game.daily
      ? streakOfDailies(table.store, game.variant, localDate(new Date()))
      : table.store.stats(game.variant).currentStreak,
  );
  let next = $state<HTMLElement>();
  let copied = $state(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(shareText(game));
      copied = true;
      table.messages.announce('Result copied.');
    } catch {
      table.messages.say(`The browser refused to copy. Your result: ${shareText(game)}`, { lasting: true });
    }
  }

  /** A player at the keyboard lands on the next deal; nobody else has the focus taken from them. */
  function takeFocus(): void {
    if (stage.root.contains(document.activeElement)) next?.focus();
  }

  $effect(takeFocus);
</script>

<section
  class="panel"
  aria-labelledby="won"
  style:animation-delay="{stage.landsIn}ms"
  onanimationend={takeFocus}
>
  <h2 id="won">You won</h2>
  <p class="hint-text">{dealTitle(game)}</p>
  <dl>
    <div>
      <dt>Time</dt>
      <dd>{formatTime(game.elapsed)}</dd>
    </div>
    <div>
      <dt>Moves</dt>
      <dd>{game.moves}</dd>
    </div>
    {#if streak > 1}<div>
        <dt>{game.daily ? 'Day streak' : 'Streak'}</dt>
        <dd>{streak}</dd>
      </div>{/if}
  </dl>
  {#if bests.length > 0}
    <p class="best" role="status">
      <Icon icon={Trophy} />New {bests.map((best) => BEST_NAMES[best]).join(' and ')}
    </p>
  {/if}
  <button class="button primary" onclick={() => table.newDeal()} bind:this={next}>Next deal</button>
  <button class="button quiet" onclick={copy}>
    <Icon icon={copied ? Check : Copy} />{copied ? 'Copied' : 'Copy result'}
  </button>
</section>

<style>
  section {
    position: fixed;
    z-index: 1;
    left: 50%;
    top: calc((100% + var(--toolbar) - var(--footer)) / 2);
    display: grid;
    gap: 0.35rem;
    width: clamp(13rem, 34vmin, 17rem);
    padding: clamp(0.6rem, 2.4vmin, 1.3rem) 1.1rem 0.5rem;
    text-align: center;
    translate: -50% -50%;
    animation: arrive 0.4s backwards;
  }

  /* Hidden as well as clear, so that a stray click cannot deal again before the result has been seen. */
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }

  h2 {
    font-size: clamp(1.4rem, 4.4vmin, 2.1rem);
    line-height: 1.1;
  }

  dl {
    display: flex;
    justify-content: space-evenly;
    margin: 0.3rem 0;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  dd {
    margin: 0;
    font-size: 1.35rem;
    font-weight: 650;
  }

  .best {
    display: grid;
    justify-items: center;
    gap: 0.15em;
    margin-bottom: 0.3rem;
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
