<script lang="ts">
  import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
  import { innerHeight } from 'svelte/reactivity/window';
  import IconButton from '@/components/controls/IconButton.svelte';
  import Picture from '@/components/board/Picture.svelte';
  import { clamp } from '@/lib/board/geometry';
  import { everyStanding, type Game } from '@/lib/game/game';
  import type { Settings } from '@/lib/progress/records/settings';
  import { labels, t } from '@/lib/text/catalogue';
  import { dealTitle, describeEnding } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  const STEP_MS = 600;
  /** The height that the dialog needs around the picture, and the least width worth showing. */
  const AROUND = 270;
  const NARROWEST = 260;

  interface Props {
    game: Game;
    at: number;
    settings: Settings;
    onback: () => void;
    onplay: () => void;
  }

  const { game, at, settings, onback, onplay }: Props = $props();
  const standings = $derived(everyStanding(game));
  const last = $derived(standings.length - 1);
  let step = $state(0);
  let isPlaying = $state(false);
  let room = $state(0);
  const width = $derived(Math.min(room, Math.max(NARROWEST, (innerHeight.current! - AROUND) * 1.36)));
  const progress = $derived(t('history.step', { move: standings[step].moves, moves: game.moves }));

  function goTo(to: number): void {
    isPlaying = false;
    step = clamp(to, 0, last);
  }

  function toggle(): void {
    if (step === last) step = 0;
    isPlaying = !isPlaying && last > 0;
  }

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => (isPlaying = ++step < last), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="stack" bind:clientWidth={room}>
  <div>
    <h3>{labels(gameName(game.variant), dealTitle(game))}</h3>
    <p class="hint-text">{describeEnding(game, at, settings)}</p>
  </div>
  <div class="picture">
    <Picture game={{ variant: game.variant, position: standings[step].position }} {width} />
  </div>
  <div class="controls" {@attach (controls) => controls.querySelector('input')!.focus()}>
    <IconButton
      icon={isPlaying ? Pause : Play}
      label={t(isPlaying ? 'demo.pause' : 'demo.play')}
      onclick={toggle}
    />
    <IconButton icon={ChevronLeft} label={t('history.previous')} onclick={() => goTo(step - 1)} />
    <IconButton icon={ChevronRight} label={t('history.next')} onclick={() => goTo(step + 1)} />
    <input
      type="range"
      max={last}
      aria-label={t('history.move')}
      aria-valuetext={progress}
      bind:value={() => step, goTo}
    />
    <p class="hint-text">{progress}</p>
  </div>
  <div class="row">
    <button class="button" onclick={onback}>{t('history.back')}</button>
    <button class="button" onclick={onplay}>{t('history.play-again')}</button>
  </div>
</div>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  .picture {
    justify-self: center;
  }

  .controls {
    display: flex;
    align-items: center;
  }

  input {
    flex: 1;
    min-width: 3rem;
    margin: 0 0.6rem;
    accent-color: var(--accent);
  }

  .controls p {
    min-width: 8.2em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
