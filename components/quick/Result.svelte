<!-- The end of a short hand. It is over in a second, and Enter goes on at any time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tab } from '@/lib/page/tab.svelte';
  import Burst from './Burst.svelte';

  /** The result comes as the last cards are still on their way. */
  const OVERLAP_MS = 250;

  interface Props {
    tab: Tab;
    /** Milliseconds until the last card has landed. */
    landsIn: number;
    result: 'par' | 'cleared' | 'learnt';
    title: string;
    next: { label: string; go: () => void };
    children: Snippet;
    /** Buttons that come after the one to go on. */
    others?: Snippet;
  }

  const { tab, landsIn, result, title, next, children, others }: Props = $props();

  const delay = $derived(Math.max(0, landsIn - OVERLAP_MS));
  const isAtTable = (): boolean => tab.view.root.contains(document.activeElement);

  let button: HTMLElement;

  /** A button that was clicked keeps the focus, but only one that the keyboard went to has a claim on Enter. */
  let isStepping = false;
  function onKey(event: KeyboardEvent): void {
    isStepping ||= event.key === 'Tab';
    const isClaimed = tab.dialog || tab.openMenu || (isStepping && !isAtTable());
    if (event.key !== 'Enter' || event.repeat || isClaimed) return;
    event.preventDefault();
    button.click();
  }

  function takeFocus(): void {
    if (isAtTable()) button.focus();
  }
  $effect(takeFocus);
</script>

<svelte:window onkeydown={onKey} />

<section
  class="result"
  aria-labelledby="result-title"
  data-result={result}
  style:animation-delay="{delay}ms"
  onanimationend={takeFocus}
>
  {#if result !== 'cleared' && landsIn > 0}<Burst {delay} />{/if}
  <div class="panel">
    <h2 id="result-title">{title}</h2>
    {@render children()}
    <button class="button primary" onclick={next.go} bind:this={button}>{next.label}</button>
    {@render others?.()}
  </div>
</section>

<style>
  section {
    position: relative;
    z-index: 2;
    display: grid;
    grid-area: 2 / 1;
    grid-template-rows: minmax(0, auto);
    place-self: center;
    max-height: 100%;
    animation: arrive 0.3s cubic-bezier(0.2, 1.4, 0.5, 1) backwards;
  }

  .panel {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.35rem;
    width: 18rem;
    padding: clamp(0.4rem, 2.4vmin, 1.1rem) 1.1rem 0.5rem;
    overflow: auto;
    text-align: center;
  }

  /* Hidden as well as clear, so that a stray click cannot deal again before the result has been seen. */
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.8;
    }
  }

  h2 {
    font-size: clamp(1.4rem, 5vmin, 2.3rem);
    line-height: 1.1;
  }

  section:not([data-result='cleared']) h2 {
    color: var(--accent);
  }

  .panel > :global(p) {
    margin-bottom: 0.3rem;
    text-wrap: balance;
  }

  .panel :global(.button) {
    justify-self: stretch;
    white-space: normal;
  }
</style>
