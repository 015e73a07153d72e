<!-- One lantern in the valley for each daily challenge won this month. -->
<script lang="ts">
  import { daysOfMonth, firstOfMonth } from '@/lib/deals/calendar';
  import type { Store } from '@/lib/progress';
  import { MAIN_IDS } from '@/lib/rules/variants';
  import { LANTERNS, leftOf } from './lanterns';

  const PAPERS = ['#f2603c', '#f7a531', '#ef6a86', '#f58232', '#e8483f'];

  const { store, today }: { store: Store; today: string } = $props();
  const won = $derived(
    daysOfMonth(firstOfMonth(today)).flatMap((date) => MAIN_IDS.filter((id) => store.dailyResult(id, date)))
      .length,
  );
</script>

<!-- Flat shapes, since a browser that forces pages to be dark would darken a pale gradient. -->
{#snippet flame(cy: number, rx: number, ry: number)}
  {#each [1, 0.8, 0.6, 0.4] as share (share)}
    <ellipse class="flame" {cy} rx={rx * share} ry={ry * share} />
  {/each}
{/snippet}

{#if won > 0}
  <div class="lanterns" aria-hidden="true">
    <svg>
      <defs>
        <radialGradient id="lantern-halo">
          <stop stop-color="#ffc466" stop-opacity=".7" />
          <stop offset=".4" stop-color="#ffb057" stop-opacity=".2" />
          <stop offset="1" stop-color="#ffa050" stop-opacity="0" />
        </radialGradient>
        <g id="lantern-afloat">
          <circle class="halo" cy="-11" r="38" />
          <path
            d="M-11 5q11-2 22 0q-11 3-22 0M-8 10q8-2 17 0q-9 2.6-17 0M-6 15q6-1.5 11 0q-5 2-11 0"
            fill-opacity=".6"
          />
          <ellipse class="halo" cy="9" rx="13" ry="20" />
          <path d="M-8-1q-4-10-2-21q10-3 20 0q2 11-2 21z" />
          {@render flame(-10, 7.5, 9)}
          <path class="rib" d="M-3-1q-1.5-10-.8-20M3-1q1.5-10 .8-20" />
          <path d="M-10-22q10-3 20 0q-10 3-20 0" fill="#ffe9b0" />
          <path class="wood" d="M-12.5-1.5h25l-2.5 4h-20z" />
        </g>
        <g id="lantern-hung">
          <circle class="halo" r="36" />
          <path class="wood" d="M-.5-36h1v26h-1zM-4.5-12.5h9v4h-9zM-4 8.5h8v3.5h-8z" />
          <path d="M-.8 12h1.6l1 9h-3.6z" />
          <ellipse rx="12" ry="10" stroke="#7a2a18" stroke-width=".7" />
          {@render flame(0.5, 9.5, 8)}
          <path class="rib" d="M-3-9.5q-7 9.5 0 19M3-9.5q7 9.5 0 19M0-10v20" />
        </g>
      </defs>
    </svg>
    {#each LANTERNS.slice(0, won) as lantern, n (n)}
      <svg
        class="lantern"
        viewBox="-40 -50 80 100"
        fill={PAPERS[n % PAPERS.length]}
        style:left={leftOf(lantern)}
        style:bottom="calc({900 - lantern.y} * var(--unit))"
        style:width="calc({80 * lantern.size} * var(--unit))"
        style:z-index={lantern.y}
      >
        <use href={lantern.hangs ? '#lantern-hung' : '#lantern-afloat'} />
      </svg>
    {/each}
  </div>
{/if}

<style>
  div {
    overflow: hidden;
    pointer-events: none;
    animation: appear 0.2s;
  }

  svg {
    position: absolute;
  }

  .lantern {
    translate: -50% 50%;
  }

  .halo {
    fill: url(#lantern-halo);
    fill-opacity: var(--lamplight);
  }

  .flame {
    fill: #fff3b8;
    fill-opacity: calc(0.24 + 0.14 * var(--lamplight));
  }

  .rib {
    fill: none;
    stroke: #8a2f1a55;
    stroke-width: 0.6;
  }

  .wood {
    fill: #47281f;
  }
</style>
