<script lang="ts">
  import { layOut } from '@/lib/board/layout';
  import { sceneOf } from '@/lib/board/scene';
  import { dealPosition } from '@/lib/rules/dealing';
  import type { Position } from '@/lib/rules/position';
  import { VARIANTS, type VariantId } from '@/lib/rules/variants';
  import Board from './Board.svelte';

  /** Laid out as a table of this size, then scaled down, so that it has the shape that the player knows. */
  const TABLE = { width: 816, height: 600 };
  /** Stands for a game that is given with no position. */
  const SAMPLE_DEAL = 617;

  const {
    game,
    width,
  }: { game: { variant: VariantId; position?: Position; start?: Position }; width: number } = $props();
  const scale = $derived(width / TABLE.width);
  const variant = $derived(VARIANTS[game.variant]);
  const position = $derived(game.position ?? dealPosition(variant, SAMPLE_DEAL));
  const scene = $derived(sceneOf(variant, position, layOut(variant, TABLE, { layout: 'cross' }, game.start)));
</script>

<div
  class="picture valley"
  aria-hidden="true"
  style:width="{width}px"
  style:height="{TABLE.height * scale}px"
>
  <div style:scale style:width="{TABLE.width}px" style:height="{TABLE.height}px"><Board {scene} /></div>
</div>

<style>
  .picture {
    position: relative;
    border-radius: 0.6rem;
    background: var(--felt);
    container-type: size;
    overflow: hidden;
    isolation: isolate;
  }

  .picture > div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
