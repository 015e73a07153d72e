<!-- The end of a quick hand. It is over in a second, and Enter brings the next at any time. -->
<script lang="ts">
  import CopyResult from '@/components/controls/CopyResult.svelte';
  import { isInPar, movesUsed } from '@/lib/game/par';
  import { levelToDeal } from '@/lib/modes';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { levelOf } from '@/lib/rules/quick';
  import { mainGameOf } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeCleared } from '@/lib/text/games';
  import Burst from './Burst.svelte';
  import Marks from './Marks.svelte';

  /** The result comes as the last cards are still on their way. */
  const OVERLAP_MS = 250;

  interface Props {
    tab: Tab;
    quick: { number: number; par: number };
    /** Milliseconds until the last card has landed. */
    landsIn: number;
  }

  const { tab, quick, landsIn }: Props = $props();
  const { game, store } = $derived(tab.table);

  const isPar = $derived(isInPar(game));
  const delay = $derived(Math.max(0, landsIn - OVERLAP_MS));
  const level = $derived(levelToDeal(store, mainGameOf(game.variant)));
  const hasClimbed = $derived(isPar && !game.replayed && level === levelOf(quick.number) + 1);

  let next: HTMLElement;
  const isAtTable = (element: Element | null): boolean =>
    element === document.body || tab.view.root.contains(element);

  /** A button that was clicked keeps the focus, but only one that the keyboard went to has a claim on Enter. */
  let isStepping = false;
  function onKey(event: KeyboardEvent): void {
    isStepping ||= event.key === 'Tab';
    const isOurs = !tab.dialog && !tab.openMenu && (!isStepping || isAtTable(document.activeElement));
    if (event.key !== 'Enter' || event.repeat || !isOurs) return;
    event.preventDefault();
    if (document.activeElement === next) next.click();
    else tab.hand.run('newDeal');
  }

  function takeFocus(): void {
    if (tab.view.root.contains(document.activeElement)) next.focus();
  }
  $effect(takeFocus);
</script>

<svelte:window onkeydown={onKey} />

<section
  class="result"
  aria-labelledby="cleared"
  data-result={isPar ? 'par' : 'cleared'}
  style:animation-delay="{delay}ms"
  onanimationend={takeFocus}
>
  {#if isPar && landsIn > 0}<Burst {delay} />{/if}
  <div class="panel">
    <h2 id="cleared">{t(isPar ? 'quick.par' : 'quick.cleared')}</h2>
    <Marks used={movesUsed(game)} par={quick.par} />
    <p class={hasClimbed ? 'climbed' : 'hint-text'}>
      {hasClimbed ? t('quick.climbed', { level }) : describeCleared(game, quick.par)}
    </p>
    <button class="button primary" onclick={() => tab.hand.run('newDeal')} bind:this={next}>
      {t('quick.next')}
    </button>
    {#if !isPar}
      <button class="button" onclick={() => tab.hand.run('restart')}>{t('quick.again')}</button>
    {/if}
    <CopyResult {tab} />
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
    width: 16.5rem;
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

  [data-result='par'] h2,
  .climbed {
    color: var(--accent);
    font-weight: 650;
  }

  p {
    margin-bottom: 0.3rem;
  }

  .panel :global(.button) {
    justify-self: stretch;
    white-space: normal;
  }
</style>
