<script lang="ts">
  import { clamp, type Rect } from '@/lib/board/geometry';
  import { SUIT_PATHS } from './faces';

  /** `played` is the number of cards on the foundation. Each thirteen fill a leaf, from its stalk outwards. */
  const { rect, played }: { rect: Rect; played: number } = $props();
  const share = (leaf: number): number => clamp(played / 13 - leaf, 0, 1);
</script>

<svg
  class="laps"
  viewBox="-22 -22 44 44"
  aria-hidden="true"
  style:left="{rect.x}px"
  style:top="{rect.y}px"
  width={rect.width}
  height={rect.height}
>
  {#each [45, 135, 225, 315] as angle, leaf (angle)}
    <g transform="rotate({angle})translate(0-12.5)scale(1.08)">
      <path class="leaf" d={SUIT_PATHS.H} />
      <path class="grown" d={SUIT_PATHS.H} style:scale={Math.sqrt(share(leaf))} />
    </g>
  {/each}
</svg>
