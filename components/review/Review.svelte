<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import { untrack } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { clamp, type Size } from '@/lib/board/geometry';
  import type { Game } from '@/lib/game/game';
  import type { Settings } from '@/lib/progress';
  import { isWon } from '@/lib/rules/position';
  import { SolverClient } from '@/lib/solver/worker/client';
  import { Exercise } from '@/lib/table/review/exercise.svelte';
  import { Review } from '@/lib/table/review/review.svelte';
  import type { Surroundings } from '@/lib/table/surroundings';
  import { labels, t } from '@/lib/text/catalogue';
  import { dealTitle, describeEnding, describeProgress } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';
  import { describeOutlook, describePlayed } from '@/lib/text/review';
  import Chart from './Chart.svelte';
  import Findings from './Findings.svelte';
  import Lesson from './Lesson.svelte';
  import ReviewBoard from './ReviewBoard.svelte';

  const STEP_MS = 700;

  interface Props {
    game: Game;
    /** When it ended, for a game from the history. */
    at?: number;
    settings: Settings;
    tableSize: Size;
    surroundings: Surroundings;
    ontry: (movesBack: number) => void;
    onback: () => void;
    onplay: () => void;
  }

  const { game, at, settings, tableSize, surroundings, ontry, onback, onplay }: Props = $props();

  const solver = new SolverClient();
  const review = untrack(() => new Review(game, solver));
  const last = review.moves.length;

  let chosen = $state<number>();
  let isPlaying = $state(false);

  const isDone = $derived(review.state === 'done');
  const mistakes = $derived(isDone ? review.mistakes : []);
  /** Until the player picks a move, it is the costliest decision, or else the move that matters most. */
  const step = $derived(
    chosen ?? mistakes.at(0) ?? (isDone ? (review.turning?.step ?? review.best) : 0) ?? 0,
  );
  const exercise = $derived(
    isDone && !isPlaying && review.points[step].better && review.playedAt(step)?.isOwn
      ? untrack(() => new Exercise(review, step, solver, surroundings.after))
      : undefined,
  );
  const following = $derived(mistakes.at(mistakes.indexOf(step) + 1));

  const { position, moves } = $derived(review.standings[step]);
  const played = $derived(review.playedAt(step));
  const standing = $derived(
    labels(t('review.step', { move: moves, moves: game.moves }), describeOutlook(review, step)),
  );
  const next = $derived(played ? describePlayed(played) : t('review.the-end'));
  const pointed = $derived.by(() => {
    if (exercise?.phase === 'judging') return undefined;
    const [move, kind] =
      exercise?.phase === 'showing'
        ? [exercise.line.at(exercise.shown), 'advised' as const]
        : [played?.move, 'played' as const];
    return move ? { move, kind } : undefined;
  });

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
    const current = exercise;
    return () => current?.stop();
  });

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => (isPlaying = (chosen = step + 1) < last), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="review" aria-busy={review.state === 'working'}>
  <ReviewBoard
    variant={review.variant}
    position={exercise?.position ?? position}
    {settings}
    {tableSize}
    {pointed}
    onmoves={exercise?.takesMoves ? (tried) => exercise.attempt(tried) : undefined}
  />

  <div class="timeline">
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
      <p class="caption">{standing}</p>
      <button
        class="button"
        disabled={!isDone || isWon(position) || step >= review.lostFrom}
        onclick={() => ontry(last - step)}
      >
        {t('review.try')}
      </button>
    </div>
  </div>

  <div class="side">
    <section class="stack move" aria-label={t('review.step', { move: moves, moves: game.moves })}>
      {#if exercise}
        <Lesson {review} {exercise} onnext={following === undefined ? undefined : () => goTo(following)} />
      {:else if isDone || chosen !== undefined}
        <p>{next}</p>
      {/if}
      {#if !isDone}<p role="status">
          {t(review.state === 'failed' ? 'advice.failed' : 'review.working')}
        </p>{/if}
    </section>
    <div class="stack findings">
      {#if isDone}<Findings {review} {step} onstep={goTo} />{/if}
      <p class="hint-text">
        {labels(gameName(game.variant), dealTitle(game))}<br />
        {at === undefined ? describeProgress(game, settings) : describeEnding(game, at, settings)}
      </p>
      {#if at !== undefined}
        <div class="row">
          <button class="button" onclick={onback}>{t('history.back')}</button>
          <button class="button" onclick={onplay}>{t('history.play-again')}</button>
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .review {
    --luck: light-dark(#23629c, #9ccbff);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(17rem, 30%, 24rem);
    gap: 0.4rem 1.2rem;
    height: clamp(19rem, 100dvh - 7.2rem, 54rem);
  }

  .side {
    display: grid;
    grid-area: 1 / 2 / span 2;
    align-content: start;
    gap: 0.75rem;
    padding: 2px;
    overflow-y: auto;
  }

  .move {
    gap: 0.5rem;
    min-height: 5rem;
    padding: 0.7rem 0.8rem;
    border-radius: 0.7rem;
    background: var(--wash);
    line-height: 1.3;
  }

  .findings {
    gap: 0.5rem;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem 0.7rem;
  }

  .steps {
    display: flex;
  }

  /* It has room for two lines, so that the cards keep their size as the words change. */
  .caption {
    flex: 1 1 16rem;
    align-content: center;
    min-height: 2.5em;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }

  @media (width < 60em) {
    .caption {
      flex-basis: 100%;
      order: -1;
    }
  }

  @media (width < 44em) {
    .review {
      grid-template: max(14rem, 47dvh) / minmax(0, 1fr);
      height: auto;
    }

    .side {
      display: contents;
    }

    .move {
      grid-row: 2;
    }
  }

  /* In a low window the table stays put, and all the rest scrolls beside it. */
  @media (height < 32em) and (width >= 36em) {
    .review {
      grid-template: auto auto 1fr / minmax(0, 3fr) minmax(15rem, 2fr);
      height: auto;
    }

    .review > :global(:first-child) {
      position: sticky;
      top: 0;
      grid-row: 1 / span 3;
      height: max(12rem, 100dvh - 7rem);
    }

    .side {
      display: contents;
    }

    .move {
      grid-area: 1 / 2;
    }
  }
</style>
