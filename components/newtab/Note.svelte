<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { t } from '@/lib/text/catalogue';

  interface Props {
    text: string;
    /** For what a screen reader has not been told in another way. */
    urgent?: boolean;
    ondismiss?: () => void;
    children?: Snippet;
  }

  const { text, urgent = false, ondismiss, children }: Props = $props();
</script>

<div class="panel">
  <p role={urgent ? 'alert' : undefined}>{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
  {#if ondismiss}<div class="dismiss">
      <IconButton icon={X} label={t('note.dismiss')} onclick={ondismiss} />
    </div>{/if}
</div>

<style>
  .panel {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4rem;
    max-width: 62rem;
    padding: 0.35rem 0.45rem;
    animation: appear 0.15s;
  }

  p {
    flex: 1 1 auto;
    max-width: max-content;
    padding: 0.3rem 0.6rem;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
    gap: 0.35rem;
  }

  .dismiss {
    position: absolute;
    top: 0.2rem;
    right: 0;
  }

  .panel:has(.dismiss) {
    padding-right: 2.4rem;
  }

  /* Where the buttons wrap under the text, only the text makes way for the cross. */
  @container (width < 34rem) {
    .panel:has(.dismiss) {
      padding-right: 0.45rem;
    }

    .panel:has(.dismiss) p {
      padding-right: 1.8rem;
    }
  }

  /* Only the buttons take the pointer, so a note never comes between a hand and a card. */
  .panel :global(button) {
    pointer-events: auto;
  }
</style>
