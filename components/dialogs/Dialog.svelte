<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { t } from '@/lib/text/catalogue';

  interface Props {
    title: string;
    /** In rem. */
    width: number;
    onclose: () => void;
    children: Snippet;
  }

  const { title, width, onclose: close, children }: Props = $props();

  /** Closing waits for the click, which a finger would otherwise land on whatever lies beneath. */
  let pressedOutside = false;

  /** The close event comes late, by when another dialog may have been opened. */
  function closeIfCurrent({ target }: Event): void {
    if ((target as Element).isConnected) close();
  }

  /** Escape then belongs to the input method. */
  function keepWhileComposing(event: KeyboardEvent): void {
    if (event.isComposing && event.key === 'Escape') event.preventDefault();
  }

  function modal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog.querySelector<HTMLElement>('.body'))?.focus();
    return () => {
      dialog.close();
      opener?.focus();
    };
  }
</script>

<dialog
  class="panel"
  aria-labelledby="dialog-title"
  style:width="{width}rem"
  oncancel={close}
  onkeydown={keepWhileComposing}
  onclose={closeIfCurrent}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && close()}
  {@attach modal}
>
  <div class="heading">
    <h2 id="dialog-title">{title}</h2>
    <IconButton icon={X} label={t('dialog.close')} onclick={close} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body" role="group" aria-labelledby="dialog-title" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - 1.5rem);
    padding: 0;
    overflow: hidden;
    animation: appear 0.12s;
  }

  dialog::backdrop {
    background: #00000059;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.8rem 0.8rem 0.4rem clamp(0.9rem, 3vw, 1.5rem);
  }

  .body {
    padding: 0.4rem clamp(0.9rem, 3vw, 1.5rem) 1.4rem;
    border-radius: 0 0 1rem 1rem;
    outline-offset: -2px;
    overflow-y: auto;
  }
</style>
