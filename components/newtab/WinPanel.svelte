<script lang="ts">
  import { ChartLine, Trophy } from 'lucide';
  import { untrack } from 'svelte';
  import CopyResult from '@/components/controls/CopyResult.svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import { chooseDifficulty, hasOutgrownEasy, modeOf, nextDaily } from '@/lib/modes';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { sentences, t } from '@/lib/text/catalogue';
  import { formatNumber, formatTime } from '@/lib/text/format';
  import { dealTitle, describeNoRecord } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  /** The cards are well on their way to the clover by then. */
  const FLOURISH_MS = 1400;
  const BEST_KEYS = { time: 'win.best.time', moves: 'win.best.moves' } as const;

  /** `delay` is the milliseconds until the last card has landed. */
  const { tab, delay }: { tab: Tab; delay: number } = $props();
  const { dealer, today } = $derived(tab);
  const { game, bests, store } = $derived(tab.table);

  const streak = $derived(modeOf(game).streak?.(store, game.variant, today) ?? 0);
  const daily = $derived(game.daily && nextDaily(store, game.variant, today));
  const isLate = $derived(game.daily && store.dailyResult(game.variant, game.daily) === 'later');
  const remark = $derived(sentences(isLate && t('win.late'), describeNoRecord(game, tab.table.wasWonBefore)));
  const { hideCounters } = $derived(store.settings);
  const offersMedium = untrack(() => !document.hidden && hasOutgrownEasy(store, game));
  let panel: HTMLElement;
  let next = $state<HTMLElement>();

  /** A player at the keyboard lands on the next deal; nobody else has the focus taken from them. */
  function takeFocus(): void {
    if (tab.view.root.contains(document.activeElement)) next?.focus();
  }

  /** Any further press brings the result at once. The one that won the game is no such wish. */
  const wonAt = performance.now();
  function hurry({ timeStamp }: Event): void {
    if (timeStamp > wonAt) for (const arrival of panel.getAnimations()) arrival.finish();
  }

  function tryMedium(): void {
    chooseDifficulty(store, game.variant, 'medium');
    dealer.newDeal();
  }

  $effect(takeFocus);
  $effect(() => untrack(() => void (offersMedium && store.set('offeredMedium', true))));
</script>

<svelte:window onpointerup={hurry} onkeydown={hurry} />

<section
  class="panel result"
  aria-labelledby="won"
  style:animation-delay="{delay && delay + FLOURISH_MS}ms"
  onanimationend={takeFocus}
  bind:this={panel}
>
  <h2 id="won">{t(tab.table.isFirstWin ? 'win.first' : 'win.title')}</h2>
  <p class="hint-text">{dealTitle(game)}</p>
  <dl>
    {#if !hideCounters}<div>
        <dt>{t('win.time')}</dt>
        <dd>{formatTime(game.elapsed)}</dd>
      </div>
      <div>
        <dt>{t('win.moves')}</dt>
        <dd>{formatNumber(game.moves)}</dd>
      </div>{/if}
    {#if game.daily ? !isLate : streak > 1}<div>
        <dt>{t(game.daily ? 'win.day-streak' : 'win.streak')}</dt>
        <dd>{formatNumber(streak)}</dd>
      </div>{/if}
  </dl>
  {#if bests.length > 0}
    <p class="best" role="status">
      <Icon icon={Trophy} />{t(bests.length > 1 ? 'win.best.both' : BEST_KEYS[bests[0]])}
    </p>
  {/if}
  {#if remark}<p class="hint-text remark">{remark}</p>{/if}
  <button class="button primary" onclick={() => dealer.newDeal()} bind:this={next}>
    {t(dealer.interrupted ? 'win.back' : 'win.next')}
  </button>
  {#if offersMedium}<button class="button" onclick={tryMedium}>{t('win.try-medium')}</button>{/if}
  {#if daily}
    <button class="button" onclick={() => dealer.playDaily(daily, today)}>
      {t('win.next-daily', { game: gameName(daily) })}
    </button>
  {/if}
  <div class="row">
    <button class="button quiet" onclick={() => tab.review()}>
      <Icon icon={ChartLine} />{t('review.open')}
    </button>
    <CopyResult {tab} />
  </div>
</section>

<style>
  section {
    z-index: 2;
    grid-area: 2 / 1;
    place-self: center end;
    margin-inline: max(0.5rem, 6vw - 2.5rem);
    max-height: calc(100% - var(--shortcuts, 0px));
    margin-top: var(--shortcuts, 0);
    overflow: auto;
    display: grid;
    gap: 0.35rem;
    width: clamp(18.5rem, 38vmin, 20rem);
    padding: clamp(0.6rem, 2.4vmin, 1.3rem) 1.1rem 0.5rem;
    text-align: center;
    animation: arrive 0.4s backwards;
  }

  @media (orientation: portrait) {
    section {
      place-self: end center;
    }
  }

  /* In a low window it takes the foot's row too. */
  @media (height < 28em) {
    section {
      grid-row: 2 / 4;
      width: 21rem;
      max-height: 100%;
      margin-top: 0;
      gap: 0.15rem;
      padding-top: 0.4rem;
    }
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

  section :global(.button) {
    padding: 0.2em 0.5em;
    line-height: 1.2;
    white-space: normal;
  }

  .row {
    justify-content: space-evenly;
    gap: 0;
    margin-inline: -0.9rem;
  }

  .remark {
    margin-bottom: 0.3rem;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .best {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    margin-bottom: 0.5rem;
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
