<script lang="ts">
  import { Check, Copy } from 'lucide';
  import { tick } from 'svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import { t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';
  import type { PairingForm } from './pairing-form.svelte';

  const { form }: { form: PairingForm } = $props();
  const { pairing, report } = $derived(form);
  const others = $derived(
    Object.values(pairing?.others ?? {})
      .filter((other) => other !== undefined)
      .sort((a, b) => b.at - a.at),
  );
  let copied = $state<string>();
  /** The code that the player is about to replace. */
  let renewed = $state<string>();
  const isRenewing = $derived(pairing !== undefined && renewed === pairing.code);
  let section: HTMLElement;

  /** The button that was pressed may go, and the keyboard keeps its place. */
  async function press(action: Promise<void>): Promise<void> {
    await action;
    await tick();
    if (!section.contains(document.activeElement)) section.querySelector('button')?.focus();
  }

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void press(form.join());
  }

  async function copy(code: string): Promise<void> {
    await navigator.clipboard.writeText(code).then(
      () => (copied = code),
      () => getSelection()?.selectAllChildren(section.querySelector('code')!),
    );
  }
</script>

<section class="stack" aria-labelledby="pairing-title" bind:this={section}>
  <h3 id="pairing-title">{t('pairing.title')}</h3>
  {#if pairing}
    <div class="row">
      <code translate="no" data-pairing-code>{pairing.code}</code>
      <button class="button primary" onclick={() => copy(pairing.code)}>
        <Icon icon={copied === pairing.code ? Check : Copy} />{t(
          copied === pairing.code ? 'win.copied' : 'pairing.copy',
        )}
      </button>
    </div>
  {:else}
    <p>{t('pairing.about')}</p>
    <p class="hint-text">{t('pairing.warning')}</p>
  {/if}

  {#if pairing && isRenewing}<p role="alert">{t('pairing.renew.question')}</p>{/if}
  {#if !pairing || isRenewing || form.typedCode}
    <form onsubmit={join}>
      {#if !pairing || isRenewing}
        <button
          class={['button', { primary: !form.typedCode }]}
          type="button"
          onclick={() => press(form.make())}
        >
          {t('pairing.make')}
        </button>
      {/if}
      <div class="join">
        <label class="field">
          {t('pairing.code')}
          <input
            bind:value={form.typedCode}
            oninput={() => (form.error = '')}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
          />
        </label>
        <button class={['button', { primary: form.typedCode }]} data-pair>{t('pairing.pair')}</button>
      </div>
    </form>
  {/if}

  <p role="status" class={{ 'error-text': report?.ok === false }}>{report?.text}</p>

  {#if pairing}
    {#if others.length > 0}
      <ul aria-label={t('pairing.devices')}>
        {#each others as { title, at }, n (n)}
          <li>
            <bdi>{title}</bdi> <span class="hint-text">{t('pairing.heard', { when: formatMoment(at) })}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="row">
      <button class="button" onclick={() => form.syncNow()}>{t('webdav.sync-now')}</button>
      <button class="button" onclick={() => (renewed = isRenewing ? undefined : pairing.code)}>
        {t(isRenewing ? 'shortcuts.cancel' : 'pairing.renew')}
      </button>
      <button class="button" onclick={() => press(form.unpair())}>{t('pairing.unpair')}</button>
    </div>
  {/if}
</section>

<style>
  code {
    flex: 1 1 auto;
    padding: 0.45rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--wash);
    font:
      600 clamp(0.85rem, 3.9vw, 1.15rem) ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }

  form,
  .join {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }

  form {
    flex-wrap: wrap;
    column-gap: 1.5rem;
  }

  .join {
    flex: 1 1 20rem;
    min-width: 0;
  }

  label {
    flex: 1;
  }

  [role='status']:empty {
    margin-top: -0.5rem;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 1rem;
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
  }
</style>
