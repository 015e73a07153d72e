<script lang="ts">
  import type { Point } from '@/lib/board/geometry';
  import { SUIT_PATHS } from './faces';

  const { drag }: { drag?: Point } = $props();
</script>

<div class={['card back', drag && 'dragged']} style:transform={drag && `translate(${drag.x}px, ${drag.y}px)`}>
  <svg viewBox="-50 -70 100 140" aria-hidden="true">
    <rect class="field" x="-45" y="-65" width="90" height="130" rx="4" />
    <path class="line" d="M-40-60h80v120h-80zM0-60 40 0 0 60-40 0zM0-50 33 0 0 50-33 0z" />
    {#each [45, 135, 225, 315] as angle (angle)}<path
        d={SUIT_PATHS.H}
        transform="rotate({angle})translate(0-10)scale(.9)"
      />{/each}
    {#each ['-27 -44', '27 -44', '-27 44', '27 44'] as corner (corner)}<path
        d={SUIT_PATHS.D}
        transform="translate({corner})scale(.55)"
      />{/each}
  </svg>
</div>
