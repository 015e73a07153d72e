<script lang="ts">
  import { Languages } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import type { Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { LANGUAGE_NAMES } from '@/lib/text/languages';

  const { store }: { store: Store } = $props();
  const id = $props.id();
  const chosen = $derived(LANGUAGE_NAMES.find(({ tag }) => tag === store.settings.language)?.tag ?? 'auto');
</script>

<div class="row">
  <!-- The icon is for whoever cannot read the language in use. -->
  <label for={id}><Icon icon={Languages} />{t('settings.language')}</label>
  <select {id} value={chosen} onchange={(event) => store.set('language', event.currentTarget.value)}>
    <option value="auto">{t('settings.language.auto')}</option>
    {#each LANGUAGE_NAMES as { tag, name } (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
  </select>
</div>

<style>
  label {
    display: flex;
    flex: auto;
    align-items: center;
    gap: 0.4em;
    font-weight: 600;
  }

  select {
    max-width: 100%;
    min-height: 2.3rem;
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
</style>
