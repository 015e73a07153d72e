<!-- A panel that drops from the toolbar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tab } from '@/lib/page/tab.svelte';

  const { tab, id, label, children }: { tab: Tab; id: string; label: string; children: Snippet } = $props();
  /** What it holds is there only while it is wanted, which spares every new tab and every move the work. */
  let isFilled = $state(false);

  function follow({ newState }: ToggleEvent): void {
    if (newState === 'open') [tab.openMenu, isFilled] = [id, true];
    else if (tab.openMenu === id) tab.openMenu = undefined;
  }

  /** It closes before a choice takes effect, so that the focus is back on its button by then. */
  function closeOnChoice(menu: HTMLElement): void {
    menu.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('button') && menu.hidePopover(),
    );
  }
</script>

<div
  {id}
  class="panel"
  popover
  role="group"
  aria-label={label}
  onbeforetoggle={follow}
  ontoggle={() => (isFilled = tab.openMenu === id)}
  {@attach closeOnChoice}
>
  {#if isFilled}{@render children()}{/if}
</div>

<style>
  :popover-open {
    inset: calc(var(--toolbar) - 0.2rem) 0.5rem auto;
    display: grid;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - var(--toolbar) - 0.3rem);
    padding: 0.4rem;
    animation: appear 0.1s;
  }
</style>
