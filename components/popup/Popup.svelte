<script lang="ts">
  import AutoMove from '@/components/settings/AutoMove.svelte';
  import NewTabPage from '@/components/settings/NewTabPage.svelte';
  import Stopped from '@/components/sync/Stopped.svelte';
  import { showTab, tableKey } from '@/lib/platform/tabs';
  import { fullSlot, isSameSlot, type Slot, type Store } from '@/lib/progress';
  import { isMain, VARIANT_IDS } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeFailure } from '@/lib/text/notices';
  import { applyAppearance } from '@/lib/page/appearance';
  import Dailies from './Dailies.svelte';
  import GameSummary from './GameSummary.svelte';

  const { store, close }: { store: Store; close: () => void } = $props();
  const lead = $derived(
    store.openingSlot.mode === 'quick' ? store.openingSlot : store.slotOf(store.openingSlot.variant),
  );
  /** A daily challenge has its own button further down, so these are all ordinary games. */
  const isListed = (slot: Slot): boolean =>
    !isSameSlot(slot, lead) &&
    (store.gameAt(slot)?.started || (isMain(slot.variant) && slot.variant !== lead.variant));
  const others = $derived(VARIANT_IDS.map(fullSlot).filter(isListed));

  async function go(address: string): Promise<void> {
    await showTab(address);
    close();
  }

  $effect(() => applyAppearance(store.settings));
</script>

{#snippet link(address: string, label: string)}
  <a
    href="/newtab.html#{address}"
    onclick={(event) => {
      event.preventDefault();
      void go(address);
    }}
  >
    {label}
  </a>
{/snippet}

<main class="stack">
  <h1 class="unseen">{t('product.name')}</h1>
  <Stopped {store} onfix={() => go('sync')} />
  <div class="games">
    <GameSummary {store} shown={lead} leads onplay={go} />
    {#each others as slot (slot.variant)}<GameSummary {store} shown={slot} leads={false} onplay={go} />{/each}
  </div>
  <Dailies {store} onplay={(variant) => go(`${variant}/daily`)} />
  <hr />
  <AutoMove {store} brief />
  <NewTabPage {store} brief />
  {#if store.saveFailure}
    <p class="error-text" role="alert">{describeFailure(store.saveFailure)}</p>
  {/if}
  <div class="foot">
    <p class="hint-text">{#await tableKey() then key}{key && t('popup.key', { key })}{/await}</p>
    {@render link('sync', t('dialog.sync'))}
    {@render link('settings', t('popup.more'))}
  </div>
</main>

<style>
  :global(:root:has(main)) {
    background: var(--panel);
    font-size: 87.5%;
  }

  main {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
    /* A popup grows to the width that is asked for, up to 800 pixels less its scroll bar. Some hosts keep it narrow. */
    width: min(36rem, 780px);
    max-width: 100%;
    container-type: inline-size;
    --legends: 9rem;
    padding: 0.9rem 1rem 0.7rem;
  }

  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .foot {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 1.2rem;
  }

  .foot p {
    flex: auto;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  a {
    padding: 0.2rem 0;
    color: var(--accent);
  }
</style>
