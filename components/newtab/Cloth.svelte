<script lang="ts">
  import type { Settings } from '@/lib/progress/records/settings';

  /** One arm of each season's motif, and how many times it is turned about the centre. */
  const MOTIFS = {
    spring: { arms: 5, path: 'M0-3C-7-8-5-15-1.5-15L0-13l1.5-2C5-15 7-8 0-3z' },
    summer: { arms: 8, path: 'M-2.3-5.5h4.6M0-9.5V-15' },
    autumn: { arms: 1, path: 'M0 16V-7M0 10C-11 7-10-6 0-16 10-6 11 7 0 10m0-5-4-4m4-1 4-4' },
    winter: { arms: 6, path: 'M0 0v-15m-4 2 4 4 4-4' },
  };
  const SPOTS = ['translate(34 34) rotate(-20)', 'translate(102 102) rotate(35) scale(.7)'];

  const { season }: { season: Settings['season'] } = $props();
  const { arms, path } = $derived(MOTIFS[season]);
</script>

<svg aria-hidden="true">
  <pattern id="cloth" width="9.7em" height="9.7em" viewBox="0 0 136 136" patternUnits="userSpaceOnUse">
    {#each SPOTS as spot (spot)}
      {#each { length: arms }, arm (arm)}
        <path d={path} transform="{spot} rotate({(360 * arm) / arms})" />
      {/each}
    {/each}
  </pattern>
  <rect width="100%" height="100%" />
</svg>

<style>
  svg {
    position: fixed;
    inset: var(--toolbar) 0 0;
    width: 100%;
    height: calc(100% - var(--toolbar));
    /* A layer of its own, so that moving cards never have it painted again. */
    will-change: opacity;
    animation: appear 0.2s;
  }

  path {
    fill: none;
    stroke: light-dark(
      color-mix(in srgb, var(--felt) 86%, var(--back)),
      color-mix(in srgb, var(--felt) 91%, var(--accent))
    );
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  rect {
    fill: url(#cloth);
  }

  @media (forced-colors: active) {
    svg {
      display: none;
    }
  }
</style>
