<script lang="ts">
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import { showTab } from '@/lib/platform/tabs';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import type { Live } from '@/lib/table/reactive-store';
  import { applyAppearance } from '@/lib/view/appearance';
  import GameSummary from './GameSummary.svelte';

  const { live, close }: { live: Live; close: () => void } = $props();

  async function go(address: string): Promise<void> {
    await showTab(address);
    close();
  }

  $effect(() => applyAppearance(live.store.settings));
</script>

<main class="stack">
  <h1 class="unseen">Fourfold</h1>
  {#each VARIANT_IDS as variant (variant)}<GameSummary {live} {variant} {go} />{/each}
  <hr />
  <AutoMove {live} />
  <Difficulty {live} />
  {#if live.store.saveFailure}
    <p class="error-text" role="alert" title={live.store.saveFailure}>{live.store.saveFailure}</p>
  {/if}
  <a
    href="/newtab.html#settings"
    onclick={(event) => {
      event.preventDefault();
      void go('settings');
    }}
  >
    More settings
  </a>
</main>

<style>
  :global(:root:has(main)) {
    background: var(--panel);
    font-size: 14px;
  }

  main {
    width: 420px;
    padding: 0.9rem 1rem 0.7rem;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  a {
    justify-self: end;
    padding: 0.2rem 0;
    color: var(--accent);
  }
</style>
