<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';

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
  {#if children ?? ondismiss}
    <div class="row">
      {@render children?.()}
      {#if ondismiss}<IconButton icon={X} label="Dismiss" onclick={ondismiss} />{/if}
    </div>
  {/if}
</div>

<style>
  .panel {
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
    flex: 1 1 11rem;
    max-width: max-content;
    padding: 0.3rem 0.6rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
    gap: 0.35rem;
  }

  /* Only the buttons take the pointer, so a note never comes between a hand and a card. */
  .row > :global(*) {
    pointer-events: auto;
  }
</style>
