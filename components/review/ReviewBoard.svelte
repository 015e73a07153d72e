<!-- A position of a reviewed game, laid out as on the player's table. While it is given `onmoves`, it can be played on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Board from '@/components/board/Board.svelte';
  import { arrowFor, type Arrow } from '@/lib/board/arrow';
  import type { Size } from '@/lib/board/geometry';
  import { arrange, layOut } from '@/lib/board/layout';
  import { sceneOf, type Scene } from '@/lib/board/scene';
  import { glide, prefersStillness } from '@/lib/page/glide';
  import { TrialHand } from '@/lib/page/trial-hand.svelte';
  import type { Settings } from '@/lib/progress';
  import type { Move, Position } from '@/lib/rules/position';
  import type { Variant } from '@/lib/rules/variant';
  import { t } from '@/lib/text/catalogue';
  import { describeRefusal } from '@/lib/text/refusals';

  interface Props {
    variant: Variant;
    position: Position;
    settings: Settings;
    tableSize: Size;
    pointed?: { move: Move; kind: Arrow['kind'] };
    onmoves?: (moves: Move[]) => void;
  }

  const { variant, position, settings, tableSize, pointed, onmoves }: Props = $props();

  let root: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  const { arrangement } = $derived(layOut(variant, tableSize, settings));
  const layout = $derived(arrange(variant, arrangement, { width, height }, settings.stockOnRight));
  const scene = $derived(sceneOf(variant, position, layout));
  const hand = new TrialHand({
    scene: () => (onmoves ? scene : undefined),
    oneTap: () => settings.oneTap,
    play: (moves) => onmoves?.(moves),
  });
  const arrows = $derived(pointed && !hand.held ? [arrowFor(scene, pointed.move, pointed.kind)] : []);

  let before: Scene | undefined;
  $effect(() => {
    if (before?.layout === layout && !prefersStillness())
      glide(
        root,
        before,
        scene,
        untrack(() => hand.takeDrop()),
      );
    before = scene;
  });
</script>

<div class="felt valley">
  <div
    class={['cards', { live: onmoves }]}
    aria-hidden={!onmoves}
    bind:this={root}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach (element) => hand.listen(element)}
  >
    {#if width * height > 0}<Board {scene} {arrows} marks={onmoves && hand.marks} />{/if}
  </div>
  <p role="status">
    {#if onmoves && hand.refusal}
      {describeRefusal(hand.refusal)}
    {:else if pointed}
      <svg viewBox="0 0 24 12" data-arrow={pointed.kind} aria-hidden="true">
        <path d="M1 4h13V1l9 5-9 5V8H1z" />
      </svg>
      {t(pointed.kind === 'played' ? 'review.arrow.played' : 'review.arrow.advised')}
    {/if}
  </p>
</div>

<style>
  .felt {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr) minmax(1.4rem, auto);
    border-radius: 0.7rem;
    background: var(--felt);
    container-type: size;
    overflow: hidden;
    isolation: isolate;
  }

  .cards {
    position: relative;
    user-select: none;
  }

  .live {
    cursor: pointer;
    touch-action: pinch-zoom;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    background: var(--shade);
    color: var(--on-shade);
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: center;
  }

  svg {
    width: 1.7em;
  }
</style>
