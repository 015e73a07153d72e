<script lang="ts">
  import type { Ports } from '@/lib/progress/records/ports';
  import { readable } from '@/lib/sync/webdav/address';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';
  import { describeBrowserProblem } from '@/lib/text/sync';
  import { reveal } from './reveal';
  import { SyncForm } from './sync-form.svelte';

  const { ports }: { ports: Ports } = $props();
  const form = $derived(new SyncForm(ports));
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
  <h3 id="sync-title">{t('sync.title')}</h3>
  <p class="hint-text">
    {t('sync.about')}
  </p>
  {#if form.browserProblem}
    <p class="error-text">
      {describeBrowserProblem(form.browserProblem)}
    </p>
  {/if}

  <form class="stack" aria-label={t('webdav.form')} novalidate onsubmit={submit}>
    {#if form.needsAccount}
      <label class="field">
        {t('webdav.address')}
        <input
          bind:value={form.address}
          inputmode="url"
          autocapitalize="off"
          spellcheck="false"
          placeholder={t('webdav.address.example')}
        />
      </label>
      <div class="pair">
        <label class="field">
          {t('webdav.user')}
          <input bind:value={form.user} autocomplete="username" autocapitalize="off" spellcheck="false" />
        </label>
        <label class="field">
          {t('webdav.password')}
          <input bind:value={form.password} type="password" autocomplete="current-password" />
        </label>
      </div>
    {:else if form.connection}
      <p class="account">{t('webdav.connected', { address: readable(form.connection.account.address) })}</p>
    {/if}

    <div>
      <div class="row">
        {#if form.loaded}
          <button bind:this={primary} class="button primary" aria-disabled={form.busy}>
            {t(form.needsAccount ? 'webdav.connect' : 'webdav.sync-now')}
          </button>
        {/if}
        {#if form.connection}
          <button class="button" type="button" aria-disabled={form.busy} onclick={disconnect}>
            {t('webdav.disconnect')}
          </button>
        {/if}
        <p class="hint-text" role="status">
          {#if form.busy}
            {t('webdav.working')}
          {:else if form.connection}
            {t('webdav.last-synced', {
              when: formatMoment(form.connection.lastSuccess, { dateStyle: 'medium', timeStyle: 'medium' }),
            })}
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
