<script lang="ts">
  import { layOut } from '@/lib/board/layout';
  import { sceneOf } from '@/lib/board/scene';
  import type { Game } from '@/lib/game/game';
  import { VARIANTS } from '@/lib/rules/variants';
  import Board from './Board.svelte';

  /** Laid out as a table of this size, then scaled down, so that it has the shape that the player knows. */
  const TABLE = { width: 816, height: 600 };

  const { game, width }: { game: Pick<Game, 'variant' | 'position'>; width: number } = $props();
  const scale = $derived(width / TABLE.width);
  const variant = $derived(VARIANTS[game.variant]);
  const scene = $derived(sceneOf(variant, game.position, layOut(variant, TABLE, { layout: 'cross' })));
</script>

<div class="picture" aria-hidden="true" style:width="{width}px" style:height="{TABLE.height * scale}px">
  <div style:scale style:width="{TABLE.width}px" style:height="{TABLE.height}px"><Board {scene} /></div>
</div>

<style>
  .picture {
    position: relative;
    border-radius: 0.6rem;
    background: var(--day);
    overflow: hidden;
  }

  .picture > div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
