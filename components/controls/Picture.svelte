<script lang="ts">
  import { layOut } from '@/lib/board/layout';
  import { sceneOf } from '@/lib/board/scene';
  import type { Game } from '@/lib/game/game';
  import type { Card } from '@/lib/rules/cards';
  import { VARIANTS } from '@/lib/rules/variants';
  import { addCourt } from '@/lib/view/courts';
  import { cardElements } from '@/lib/view/dom';
  import { draw } from '@/lib/view/draw';

  /** Laid out as a table of this size, then scaled down, so that it has the shape that the player knows. */
  const TABLE = { width: 680, height: 500 };

  const { game, width }: { game: Pick<Game, 'variant' | 'position'>; width: number } = $props();
  const scale = $derived(width / TABLE.width);

  function picture(root: HTMLElement): void {
    const variant = VARIANTS[game.variant];
    draw(root, sceneOf(variant, game.position, layOut(variant, TABLE, 'cross')));
    for (const [card, face] of cardElements(root)) addCourt(face, card as Card);
  }
</script>

<div class="picture" aria-hidden="true" style:width="{width}px" style:height="{TABLE.height * scale}px">
  <div style:scale {@attach picture}></div>
</div>

<style>
  .picture {
    position: relative;
    border-radius: 0.6rem;
    background: var(--felt);
    overflow: hidden;
  }

  .picture > div {
    position: absolute;
  }
</style>
