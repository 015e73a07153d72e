<script lang="ts">
  import type { Store } from '@/lib/progress/store/store';
  import { SyncForm } from './sync-form.svelte';
  import { readable } from '@/lib/sync/webdav/address';
  import { reveal } from './reveal';

  const { store }: { store: Store } = $props();
  const form = $derived(new SyncForm(store.ports));
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  let primary: HTMLButtonElement | undefined = $state();

  $effect(() => form.watch());

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // This button stays when the fields go, so the keyboard keeps its place.
    primary?.focus();
    void (form.needsAccount ? form.connect() : form.syncNow());
  }

  function disconnect(): void {
    primary?.focus();
    void form.disconnect();
  }
</script>

<section class="stack" aria-labelledby="sync-title">
  <h3 id="sync-title">Sync</h3>
  <p class="hint-text">
    If your browser’s own sync is on, it carries your games, statistics and settings to the same browser on
    your other computers. To share them between different browsers, connect each to one WebDAV folder, such as
    Nextcloud’s.
  </p>
  {#if form.browserProblem}
    <p class="error-text">
      The browser’s sync did not take everything ({form.browserProblem}). It is all safe on this device, and
      will be offered again.
    </p>
  {/if}

  <form class="stack" aria-label="WebDAV" novalidate onsubmit={submit}>
    {#if form.needsAccount}
      <label class="field">
        WebDAV address
        <input
          bind:value={form.address}
          inputmode="url"
          autocapitalize="off"
          spellcheck="false"
          placeholder="https://example.com/remote.php/dav/files/you/Fourfold"
        />
      </label>
      <div class="pair">
        <label class="field">
          User
          <input bind:value={form.user} autocomplete="username" autocapitalize="off" spellcheck="false" />
        </label>
        <label class="field">
          App password
          <input bind:value={form.password} type="password" autocomplete="current-password" />
        </label>
      </div>
    {:else if form.connection}
      <p class="account">Connected to <strong>{readable(form.connection.account.address)}</strong></p>
    {/if}

    <div>
      <div class="row">
        {#if form.loaded}
          <button bind:this={primary} class="button primary" aria-disabled={form.busy}>
            {form.needsAccount ? 'Connect' : 'Sync now'}
          </button>
        {/if}
        {#if form.connection}
          <button class="button" type="button" aria-disabled={form.busy} onclick={disconnect}>
            Disconnect
          </button>
        {/if}
        <p class="hint-text" role="status">
          {#if form.busy}
            Working…
          {:else if form.connection}
            Last synced {when.format(form.connection.lastSuccess)}
          {/if}
        </p>
      </div>
      {#if form.problem}
        <p class="error-text problem" role="alert" {@attach reveal}>{form.problem}</p>
      {/if}
    </div>
  </form>
</section>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.75rem;
  }

  .account {
    overflow-wrap: anywhere;
  }

  .problem {
    scroll-margin: 1rem;
    margin-top: 0.75rem;
  }

  [aria-disabled='true'] {
    cursor: progress;
  }
</style>
