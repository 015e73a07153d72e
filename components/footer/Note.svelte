<script lang="ts">
  import { X } from 'lucide';
  import type { Snippet } from 'svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { t } from '@/lib/text/catalogue';

  interface Props {
    title?: string;
    text: string;
    /** For what a screen reader has not been told in another way. */
    live?: 'alert' | 'status';
    isAlarm?: boolean;
    ondismiss?: () => void;
    children?: Snippet;
  }

  const { title, text, live, isAlarm, ondismiss, children }: Props = $props();
</script>

<div class={['panel', { alarm: isAlarm }]}>
  <div class="words">
    {#if title}<h2>{title}</h2>{/if}
    <p role={live}>{text}</p>
  </div>
  <div class="choices">
    {@render children?.()}
    {#if ondismiss}<IconButton icon={X} label={t('note.dismiss')} onclick={ondismiss} />{/if}
  </div>
</div>

<style>
  .panel {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0 0.7rem;
    max-width: 62rem;
    min-height: 2.8rem;
    padding: 0.15rem 0.3rem 0.15rem 1rem;
    border-radius: 0.85rem;
    box-shadow: 0 0.15rem 0.6rem #00000040;
    line-height: 1.22;
    animation: appear 0.15s;
  }

  .alarm {
    outline: 2px solid;
    color: var(--danger);
    font-weight: 600;
  }

  /* In a very small window, the words scroll rather than crowd the cards out. */
  .words {
    flex: 1 1 auto;
    max-height: max(2.7rem, 17vh);
    padding-block: 0.1rem;
    overflow: auto;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
  }

  .choices {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.3rem;
    max-width: 100%;
  }

  .choices :global(.button) {
    min-height: 2.2rem;
  }

  h2 {
    font: inherit;
    font-weight: 650;
  }

  @media (width < 44em) {
    .panel {
      column-gap: 0.4rem;
      padding-left: 0.7rem;
      font-size: 0.92rem;
    }

    .choices :global(.button) {
      padding-inline: 0.6em;
    }

    /* Several buttons get a line of their own. */
    .panel:has(:global(.choices > :nth-child(3))) {
      flex-wrap: wrap;
      padding-block: 0.3rem;
    }

    /* A title and its choices fit the strip, so that the cards need not make room. */
    .panel:has(h2) {
      position: relative;
      flex-wrap: wrap;
      padding: 0.2rem 0.3rem;
    }

    .words:has(h2) {
      flex-basis: 80%;
      align-content: center;
      min-height: 1.75rem;
      margin: 0 2.5rem 0 0.4rem;
    }

    h2 + p {
      position: absolute;
      clip-path: inset(50%);
    }

    .panel:has(h2) .choices > :global(:last-child) {
      position: absolute;
      top: 0.2rem;
      right: 0;
      min-height: 0;
      height: 1.75rem;
    }
  }
</style>
