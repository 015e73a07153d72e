<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import { untrack } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { clamp } from '@/lib/board/geometry';
  import type { Game } from '@/lib/game/game';
  import type { Settings } from '@/lib/progress';
  import { hasFaceDownCards, isWon, STOCK } from '@/lib/rules/position';
  import { VARIANTS } from '@/lib/rules/variants';
  import { hasLuckLeft } from '@/lib/solver/coach/view';
  import { SolverClient } from '@/lib/solver/worker/client';
  import { Review } from '@/lib/table/review.svelte';
  import { labels, t } from '@/lib/text/catalogue';
  import { formatPercent } from '@/lib/text/format';
  import { dealTitle, describeEnding, describeProgress } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';
  import { describePlayed } from '@/lib/text/review';
  import Chart from './Chart.svelte';
  import Findings from './Findings.svelte';
  import ReviewBoard from './ReviewBoard.svelte';

  const STEP_MS = 700;

  interface Props {
    game: Game;
    /** When it ended, for a game from the history. */
    at?: number;
    settings: Settings;
    ontry: (movesBack: number) => void;
    onback: () => void;
    onplay: () => void;
  }

  const { game, at, settings, ontry, onback, onplay }: Props = $props();
  const review = untrack(() => new Review(game, new SolverClient()));
  const last = review.moves.length;
  let chosen = $state<number>();
  let isPlaying = $state(false);
  /** Until the player picks a move, the table shows the first mistake. */
  const step = $derived(chosen ?? (review.state === 'done' ? review.mistakes.at(0) : undefined) ?? 0);
  const { position, moves } = $derived(review.standings[step]);
  const point = $derived(review.points.at(step));
  const played = $derived(review.playedAt(step));
  const standing = $derived(
    labels(
      t('review.step', { move: moves, moves: game.moves }),
      point && outlookAt(point.chance),
      hasFaceDownCards(position) && t('review.stock', { count: position[STOCK].length }),
    ),
  );
  const next = $derived(played ? describePlayed(played) : t('review.the-end'));

  function outlookAt(chance: number): string {
    if (hasLuckLeft(position)) return t('verdict.chance', { chance: formatPercent(chance) });
    return isWon(position) ? '' : t(chance > 0 ? 'verdict.winnable' : 'review.no-win-found');
  }

  function goTo(to: number): void {
    isPlaying = false;
    chosen = clamp(to, 0, last);
  }

  function toggle(): void {
    chosen = step === last ? 0 : step;
    isPlaying = !isPlaying && last > 0;
  }

  $effect(() => {
    untrack(() => void review.start());
    return () => review.stop();
  });

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => (isPlaying = (chosen = step + 1) < last), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="review" aria-busy={review.state === 'working'}>
  <div class="game">
    <ReviewBoard
      variant={VARIANTS[game.variant]}
      {position}
      preferences={settings}
      played={played?.move}
      better={point?.better?.[0]}
    />
    <Chart {review} {step} valueText={labels(standing, next)} onstep={goTo} />
    <div class="controls">
      <div class="steps">
        <IconButton icon={ChevronLeft} label={t('review.previous')} onclick={() => goTo(step - 1)} />
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={t(isPlaying ? 'demo.pause' : 'demo.play')}
          onclick={toggle}
        />
        <IconButton icon={ChevronRight} label={t('review.next')} onclick={() => goTo(step + 1)} />
      </div>
      <div class="caption">
        <p>{standing}</p>
        <p class="hint-text">{next}</p>
      </div>
      <button class="button primary" disabled={isWon(position)} onclick={() => ontry(last - step)}>
        {t('review.try')}
      </button>
    </div>
  </div>
  <div class="stack findings">
    <div>
      <h3>{labels(gameName(game.variant), dealTitle(game))}</h3>
      <p class="hint-text">
        {at === undefined ? describeProgress(game, settings) : describeEnding(game, at, settings)}
      </p>
    </div>
    <Findings {review} {step} onstep={goTo} />
    {#if at !== undefined}
      <div class="row">
        <button class="button" onclick={onback}>{t('history.back')}</button>
        <button class="button" onclick={onplay}>{t('history.play-again')}</button>
      </div>
    {/if}
  </div>
</div>

<style>
  .review {
    --luck: light-dark(#23629c, #9ccbff);
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(18rem, 29%, 23rem);
    grid-template-rows: minmax(0, 1fr);
    gap: 1rem 1.4rem;
    height: clamp(19rem, 100dvh - 7.2rem, 54rem);
  }

  .game {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.5rem;
  }

  .findings {
    padding: 2px;
    overflow-y: auto;
  }

  .controls {
    display: flex;
    align-items: center;
    gap: 0.2rem 0.7rem;
  }

  .steps {
    display: flex;
  }

  /* Its height is fixed, so that the cards keep their size as the words change. */
  .caption {
    flex: 1;
    align-content: center;
    height: 3.7rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    overflow-y: auto;
  }

  @media (width < 60em) {
    .controls {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .caption {
      flex-basis: 100%;
      order: -1;
      align-content: start;
    }
  }

  @media (width < 44em) {
    .review {
      grid-template: auto auto / minmax(0, 1fr);
      height: auto;
    }

    .game {
      grid-template-rows: min(85vw, 38dvh) auto auto;
    }

    .caption {
      height: 6rem;
    }
  }

  /* In a low window the table stays put, and all the rest scrolls beside it. */
  @media (height < 32em) and (width >= 36em) {
    .review {
      grid-template: auto auto 1fr / minmax(0, 3fr) minmax(15rem, 2fr);
      gap: 0.2rem 1rem;
      height: auto;
    }

    .game {
      display: contents;
    }

    .game > :global(:first-child) {
      position: sticky;
      top: 0;
      grid-row: span 3;
      height: max(12rem, 100dvh - 7rem);
    }

    .controls {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .caption {
      flex-basis: 100%;
      order: 1;
      align-content: start;
      height: 7.2rem;
    }
  }
</style>
