<script lang="ts">
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import { showTab } from '@/lib/platform/tabs';
  import type { Store } from '@/lib/progress/store/store';
  import { VARIANT_IDS } from '@/lib/rules/variants';
  import { stopIn } from '@/lib/sync/webdav/connection';
  import { t } from '@/lib/text/catalogue';
  import { describeFailure, describeStop } from '@/lib/text/notices';
  import { applyAppearance } from '@/lib/newtab/appearance';
  import GameSummary from './GameSummary.svelte';

  const { store, close }: { store: Store; close: () => void } = $props();
  const stop = $derived(stopIn(store));

  async function go(address: string): Promise<void> {
    await showTab(address);
    close();
  }

  $effect(() => applyAppearance(store.settings));
</script>

<main class="stack">
  <h1 class="unseen">{t('product.name')}</h1>
  {#if stop}
    <div class="stopped">
      <p class="error-text" role="alert">{describeStop(stop)}</p>
      <button class="button" onclick={() => go('sync')}>{t('notice.stopped.fix')}</button>
    </div>
  {/if}
  {#each VARIANT_IDS as variant (variant)}<GameSummary {store} {variant} {go} />{/each}
  <hr />
  <AutoMove {store} />
  <Difficulty {store} variant={store.openingSlot.variant} />
  {#if store.saveFailure}
    <p class="error-text" role="alert">{describeFailure(store.saveFailure)}</p>
  {/if}
  <a
    href="/newtab.html#settings"
    onclick={(event) => {
      event.preventDefault();
      void go('settings');
    }}
  >
    {t('popup.more')}
  </a>
</main>

<style>
  :global(:root:has(main)) {
    background: var(--panel);
    font-size: 87.5%;
  }

  main {
    /* A popup may be 800 pixels wide, less its scroll bar. */
    width: min(30rem, 780px);
    padding: 0.9rem 1rem 0.7rem;
  }

  .stopped {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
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
