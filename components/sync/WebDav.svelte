<script lang="ts">
  import { untrack } from 'svelte';
  import type { Store } from '@/lib/progress';
  import { readable } from '@/lib/sync/webdav/address';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';
  import { describeFound } from '@/lib/text/sync';
  import Fold from './Fold.svelte';
  import Outcome from './Outcome.svelte';
  import { reveal } from './reveal';
  import { webDavForm } from './webdav-form.svelte';

  const { store }: { store: Store } = $props();
  const form = untrack(() => webDavForm(store));
  const action = $derived(form.connection?.problem === 'permission' ? 'webdav.allow' : 'webdav.sync-now');
  let primary: HTMLButtonElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // This button stays when the fields go, so the keyboard keeps its place.
    primary.focus();
    void (form.needsAccount ? form.connect() : form.syncNow());
  }

  function useSuggestion(): void {
    primary.focus();
    void form.useSuggestion();
  }

  function disconnect(): void {
    primary.focus();
    void form.disconnect();
  }
</script>

<Fold title={t('webdav.title')} needsLook={form.connection !== undefined || form.address !== ''}>
  <section class="stack" aria-label={t('webdav.title')}>
    <p class="hint-text">{t('webdav.about')}</p>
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
            <!-- svelte-ignore a11y_autofocus (a refused password is what the player has come to mend) -->
            <input
              autofocus={form.connection !== undefined}
              bind:value={form.password}
              type="password"
              autocomplete="current-password"
            />
          </label>
        </div>
      {:else if form.connection}
        <p class="account">{t('webdav.connected', { address: readable(form.connection.account.address) })}</p>
      {/if}

      <div>
        <div class="row">
          <!-- svelte-ignore a11y_autofocus (so is a lost permission) -->
          <button
            autofocus={action === 'webdav.allow'}
            bind:this={primary}
            class="button"
            aria-disabled={form.busy}
          >
            {t(form.needsAccount ? 'webdav.connect' : action)}
          </button>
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
        {#if form.suggestion}
          <div class="stack problem" {@attach reveal}>
            <p class="hint-text account">{t('webdav.suggestion', { address: readable(form.suggestion) })}</p>
            <div>
              <button class="button primary" type="button" onclick={useSuggestion}>
                {t('webdav.use-suggestion')}
              </button>
            </div>
          </div>
        {/if}
        <Outcome report={form.found && { ok: true, text: describeFound(form.found) }} />
      </div>
    </form>
  </section>
</Fold>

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
