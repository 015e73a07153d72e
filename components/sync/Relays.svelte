<script lang="ts">
  import { t } from '@/lib/text/catalogue';
  import { describeRelay } from '@/lib/text/pairing';
  import Fold from './Fold.svelte';
  import type { PairingForm } from './pairing-form.svelte';
  import { reveal } from './reveal';

  const { form }: { form: PairingForm } = $props();
  const { pairing, relays, relaysError } = $derived(form);
  const states = $derived(relays.map((address) => ({ address, state: pairing?.relays[address] })));
  const working = $derived(states.filter(({ state }) => state?.lastTry && !state.failing).length);
</script>

<Fold
  title={t('relays.title')}
  state={pairing && t('relays.working', { working, count: relays.length })}
  needsLook={relaysError !== ''}
>
  <div class="stack">
    {#if pairing}
      <ul>
        {#each states as { address, state } (address)}
          <li>
            <span translate="no">{new URL(address).host}</span>
            <span class={state?.failing ? 'error-text' : 'hint-text'}>{describeRelay(state)}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="hint-text">{t('relays.about')}</p>
    <textarea
      aria-label={t('relays.field')}
      aria-invalid={relaysError !== ''}
      rows="7"
      spellcheck="false"
      autocapitalize="off"
      bind:value={form.typedRelays}
      onchange={() => form.saveRelays()}></textarea>
    {#if relaysError}<p class="error-text" role="alert" {@attach reveal}>{relaysError}</p>{/if}
    <div class="row">
      <button class="button" onclick={() => form.saveRelays()}>{t('shortcuts.save')}</button>
      <button class="button" onclick={() => form.useDefaultRelays()}>{t('relays.defaults')}</button>
    </div>
  </div>
</Fold>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1rem;
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    padding: 0.4rem 0.7em;
    border: 1px solid var(--ink-soft);
    border-radius: 0.6rem;
    background: none;
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
