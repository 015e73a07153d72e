<script lang="ts">
  import { untrack } from 'svelte';
  import { siteNameOf, type Link, type ShortcutProblem } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeShortcutProblem } from '@/lib/text/shortcuts';
  import { readableNameOf, readTypedLink } from './typed-link';

  interface Props {
    /** The link to change. Without one, the form adds. */
    editing?: Link;
    isFull?: boolean;
    onsave: (link: Link) => void;
    onrefuse: () => void;
    oncancel?: () => void;
  }

  const { editing, isFull = false, onsave, onrefuse, oncancel }: Props = $props();
  const id = $props.id();
  const start = untrack(() => editing) ?? { name: '', address: '' };
  let address = $state(start.address);
  /** A name that came from the address is left blank, so that it follows a new one. */
  let name = $state(
    [siteNameOf, readableNameOf].some((nameOf) => nameOf(start.address) === start.name) ? '' : start.name,
  );
  /** A new object each time, so that a second refusal is read out too. */
  let refusal = $state.raw<{ problem: ShortcutProblem }>();
  let nameField: HTMLInputElement, addressField: HTMLInputElement;
  const isOfName = $derived(refusal?.problem === 'long-name');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const parsed = isFull ? { problem: 'full' as const } : readTypedLink({ name, address }, editing?.address);
    if ('problem' in parsed) {
      refusal = parsed;
      onrefuse();
      return (isOfName ? nameField : addressField).focus();
    }
    [name, address, refusal] = ['', '', undefined];
    addressField.focus();
    onsave(parsed);
  }

  /** Escape leaves the editing, and not yet the dialog. */
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing || !oncancel) return;
    event.preventDefault();
    oncancel();
  }

  $effect(() => addressField.focus());
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its fields) -->
<form onsubmit={submit} onkeydown={cancelOnEscape} oninput={() => (refusal = undefined)}>
  <label class="field address">
    {t('shortcuts.address')}
    <!-- svelte-ignore a11y_autofocus (the dialog exists for this form) -->
    <input
      bind:this={addressField}
      bind:value={address}
      autofocus
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder={t('shortcuts.address.example')}
      aria-invalid={refusal !== undefined && !isOfName}
      aria-describedby={id}
    />
  </label>
  <label class="field name">
    {t('shortcuts.name')}
    <input
      bind:this={nameField}
      bind:value={name}
      autocomplete="off"
      dir="auto"
      placeholder={t('shortcuts.name.example')}
      aria-invalid={isOfName}
      aria-describedby={id}
    />
  </label>
  <div class="row">
    <button class="button primary">{t(editing ? 'shortcuts.save' : 'shortcuts.add')}</button>
    {#if oncancel}
      <button type="button" class="button" onclick={oncancel}>{t('shortcuts.cancel')}</button>
    {/if}
  </div>
  {#if refusal}
    {#key refusal}<p {id} class="error-text" role="alert">{describeShortcutProblem(refusal.problem)}</p>{/key}
  {/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
  }

  .name {
    flex: 2 1 7rem;
  }

  .address {
    flex: 3 1 11rem;
  }

  p {
    flex-basis: 100%;
  }
</style>
