<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { whatWasPasted } from '@/lib/page/paste';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { BROWSER_PROBLEM_KEY, browserProblemFrom } from '@/lib/sync/browser-sync';
  import { t } from '@/lib/text/catalogue';
  import { describeArrival, describeBrowserProblem } from '@/lib/text/sync';
  import Backup from './Backup.svelte';
  import CopyPaste from './CopyPaste.svelte';
  import { PairingForm } from './pairing-form.svelte';
  import Pairing from './Pairing.svelte';
  import Relays from './Relays.svelte';
  import WebDav from './WebDav.svelte';

  const { tab }: { tab: Tab } = $props();
  const { importer, table } = $derived(tab);
  const { store } = $derived(table);
  const form = untrack(() => new PairingForm(store));
  const browserProblem = $derived(browserProblemFrom(store.stored(BROWSER_PROBLEM_KEY)));
  let root: HTMLElement;

  // A pasted code waits in its field, so that nothing starts before the player has read what it means.
  $effect(() => {
    if (tab.pastedCode === undefined) return;
    [form.typedCode, form.error, tab.pastedCode] = [tab.pastedCode.trim(), '', undefined];
    void tick().then(() => root.querySelector<HTMLElement>('[data-pair]')?.focus());
  });
</script>

<div class="sections" bind:this={root}>
  <Pairing {form} />
  <CopyPaste ports={store.ports} {importer} onpaste={(text) => tab.paste(whatWasPasted(text))} />
  <Backup ports={store.ports} {importer} />
  <div>
    <Relays {form} />
    <WebDav {store} />
    <div class="foot hint-text">
      <p>{t('sync.about')}</p>
      {#if store.arrival}<p>{describeArrival(store.arrival)}</p>{/if}
      {#if browserProblem}<p class="error-text">{describeBrowserProblem(browserProblem)}</p>{/if}
    </div>
  </div>
</div>

<style>
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
  }

  .sections > :global(section) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .sections :global(h3) {
    color: var(--accent);
  }

  .foot {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
</style>
