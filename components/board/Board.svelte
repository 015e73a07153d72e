<!-- The first frame renders this and its parts to markup, so they have no styles of their own and load no words. -->
<script lang="ts">
  import type { Arrow } from '@/lib/board/arrow';
  import type { Marks } from '@/lib/board/marks';
  import type { Scene } from '@/lib/board/scene';
  import { FOUNDATION } from '@/lib/rules/position';
  import Laps from './Laps.svelte';
  import Pile from './Pile.svelte';

  interface Props {
    /** Without one, the table is bare. */
    scene?: Scene;
    /** Such as `four-seasons/617`. */
    deal?: string;
    marks?: Marks;
    arrows?: readonly Arrow[];
    sketched?: boolean;
  }

  const { scene, deal, marks, arrows = [], sketched = false }: Props = $props();
</script>

{#if scene}
  {const { layout, spread } = $derived(scene)}
  <div
    class="board"
    data-deal={deal}
    data-layout={layout.style}
    data-ending={layout.isEnding ? '' : undefined}
    data-keys={marks?.showsKeys ? '' : undefined}
    data-celebrating={marks?.isCelebrating ? '' : undefined}
    data-dealing={marks?.isDealing ? '' : undefined}
    style:--card="{layout.card.width}px"
  >
    {#if layout.laps}<Laps rect={layout.laps} played={scene.position[FOUNDATION].length} />{/if}
    {#each scene.piles as pile (pile.key)}
      <Pile scene={pile} {marks} {sketched} isSpread={pile.key === spread?.key} />
    {/each}
    {#each arrows as { path, kind } (kind)}
      <svg class="arrow" data-arrow={kind} aria-hidden="true"><path d={path} /></svg>
    {/each}
    {#if spread}
      {const { x, y, width, height } = $derived(spread.tray)}
      <div
        class="tray"
        style:left="{x}px"
        style:top="{y}px"
        style:width="{width}px"
        style:height="{height}px"
      ></div>
    {/if}
  </div>
{/if}
