<script lang="ts">
  import type { Importer } from '@/lib/page/importer.svelte';
  import type { Store } from '@/lib/progress';
  import { BROWSER_PROBLEM_KEY, browserProblemFrom } from '@/lib/sync/browser-sync';
  import { stopIn } from '@/lib/sync/webdav/connection';
  import { t } from '@/lib/text/catalogue';
  import { describeStop } from '@/lib/text/notices';
  import { describeArrival, describeBrowserProblem } from '@/lib/text/sync';
  import Backup from './Backup.svelte';
  import CopyPaste from './CopyPaste.svelte';
  import WebDav from './WebDav.svelte';

  interface Props {
    store: Store;
    importer: Importer;
    onpaste: (text: string) => void;
  }

  const { store, importer, onpaste }: Props = $props();
  const { ports } = $derived(store);
  const stop = $derived(stopIn(store));
  const browserProblem = $derived(browserProblemFrom(store.stored(BROWSER_PROBLEM_KEY)));
</script>

<div class="sections">
  <div class="lead">
    <p class="arrival">{describeArrival(store.arrival)}</p>
    {#if stop}<p class="error-text">{describeStop(stop)}</p>{/if}
    <p class="hint-text">{t('sync.about')}</p>
    {#if browserProblem}<p class="error-text">{describeBrowserProblem(browserProblem)}</p>{/if}
  </div>
  <CopyPaste {ports} {importer} {onpaste} />
  <Backup {ports} {importer} />
  <WebDav {store} />
</div>

<style>
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2rem;
  }

  .sections > :global(section) {
    gap: 0.5rem;
  }

  .sections :global(h3) {
    color: var(--accent);
  }

  .lead {
    display: grid;
    gap: 0.3rem;
    padding: 0.8rem 1rem;
    border-radius: 0.8rem;
    background: var(--wash);
  }

  .arrival {
    font-weight: 600;
  }
</style>
