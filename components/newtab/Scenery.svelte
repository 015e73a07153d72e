<script lang="ts">
  import type { Season } from '@/lib/progress';
  import { LANDSCAPES } from './scenery';

  const { season, dim }: { season: Season; dim: boolean } = $props();
  const { sky, layers, drift } = $derived(LANDSCAPES[season]());
</script>

<div class={['scenery', { dim }]}>
  <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    {#each drift.places as transform (transform)}<path class="drift" d={drift.shape} {transform} />{/each}
    <path class="sky" d={sky} />
    {#each layers as d, n (n)}<path {d} style:--near={n / (layers.length - 1)} />{/each}
  </svg>
</div>

<style>
  div {
    position: fixed;
    z-index: -1;
    inset: 0;
    background: radial-gradient(
      120% 85% at 50% 70%,
      color-mix(in oklab, var(--felt), var(--glow) var(--daylight)),
      var(--felt) 70%,
      color-mix(in srgb, var(--felt) 72%, #000)
    );
    color-scheme: only light;
    /* A layer of its own, so that moving cards never have it painted again. */
    will-change: opacity;
    animation: appear 0.3s;
  }

  .dim {
    filter: brightness(0.65) saturate(0.5);
    transition: filter 0.5s;
  }

  /* In a tall window, the landscape keeps to the foot, so that its sides stay in sight. */
  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: min(100%, 60vw);
  }

  path {
    fill: color-mix(in srgb, var(--felt), #000 calc(4% + var(--near) * 44%));
  }

  .sky {
    fill: var(--orb);
    opacity: 0.9;
    filter: drop-shadow(0 0 40px var(--glow));
  }

  :global([data-season='spring']) .sky {
    opacity: 0.3;
    filter: none;
  }

  .drift {
    fill: var(--glow);
    opacity: 0.32;
  }

  :global([data-season='spring']) .drift {
    fill: #ffb3cb;
    opacity: 0.85;
  }

  @media (forced-colors: active) {
    div {
      display: none;
    }
  }
</style>
