<!-- Between the toolbar and the cards: the switch to quick hands, and a quick hand's goal. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Pills from '@/components/controls/Pills.svelte';
  import { movesUsed } from '@/lib/game/par';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { isMain } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeAim } from '@/lib/text/games';
  import { lessonTitle } from '@/lib/text/lessons';
  import Marks from './Marks.svelte';

  const { tab }: { tab: Tab } = $props();
  const { game, store, variant } = $derived(tab.table);
  const shown = $derived(tab.advisor.demo?.game ?? game);

  /** One tab on each device points to quick hands, until a card is moved in it. */
  let isPointing = $state(
    untrack(() => !store.settings.toldOfQuickHands && isMain(variant.id) && !game.start),
  );
  $effect(() => {
    if (isPointing) untrack(() => void store.set('toldOfQuickHands', true));
  });
  untrack(() => tab.table).subscribe(({ type }) => {
    if (type === 'played' || tab.table.game.start) isPointing = false;
  });
</script>

{#if isMain(variant.id)}
  <section class="on-felt" aria-label={t('quick.switch')}>
    <div class="side">
      <Pills
        label={t('quick.switch')}
        options={[
          { value: false, label: t('quick.full') },
          { value: true, label: t('quick.name') },
        ]}
        value={game.lesson ? undefined : game.quick !== undefined}
        onchange={(isQuick) => tab.dealer.switchTo(variant.id, isQuick)}
      />
      {#if isPointing}<p class="tip">{t('quick.tip')}</p>{/if}
    </div>
    {#if game.quick}
      <div class="goal">
        <p>{describeAim(game, game.quick.par, tab.advisor)}</p>
        <span class="par" aria-hidden="true">{t('quick.par-is', game.quick)}</span>
        <Marks used={movesUsed(shown)} par={game.quick.par} />
      </div>
    {:else if game.lesson}
      <b class="goal">{lessonTitle(game.lesson)}</b>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-area: 2 / 1;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    align-items: center;
    align-self: start;
    height: var(--strip);
    margin-top: calc(var(--shortcuts, 0px) - 0.2rem);
    padding: 0 0.8rem;
    animation: appear 0.2s;
  }

  .side,
  .goal {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    white-space: nowrap;
  }

  .side:only-child {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .side :global([role='group']) {
    border-radius: 1rem;
    box-shadow: 0 0 0 1px var(--line);
  }

  .goal {
    padding-left: 0.7rem;
    font-size: 1.08rem;
    font-weight: 550;
  }

  .par {
    display: none;
  }

  .tip {
    position: relative;
    padding: 0.2em 0.7em;
    border-radius: 0.5rem;
    background: var(--gold);
    color: #2a2008;
    font-size: 0.92rem;
    line-height: 1.05;
    white-space: normal;
  }

  .tip::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.4em) 100% auto auto;
    border: 0.4em solid transparent;
    border-right-color: var(--gold);
  }

  @media (width < 66em) {
    section {
      grid-template-columns: 1fr minmax(0, auto);
    }

    /* On this side it may meet the sun or the moon. */
    .goal {
      --accent: var(--gold);
      min-height: 1.75rem;
      margin-left: 0.4rem;
      padding: 0 0.7rem;
      border-radius: 0.9rem;
      background: var(--shade);
      color: var(--on-shade);
    }

    .goal p {
      font-size: 0.88rem;
      line-height: 1;
      text-align: end;
      text-wrap: balance;
      white-space: normal;
    }
  }

  /* The foot of the page has the goal's words here. */
  @media (width < 36em) {
    section {
      padding-inline: 0.5rem;
    }

    .goal {
      flex-flow: row-reverse wrap;
      gap: 0 0.3rem;
      height: 1.75rem;
      padding: 0 0.5rem;
      overflow: hidden;
      font-size: 0.92rem;
      line-height: 1.75rem;
    }

    .goal p {
      display: none;
    }

    /* Where there is room only for the marks, this wraps out of sight. */
    .goal > :global([role='img']) {
      height: 100%;
    }

    .par {
      display: block;
      order: 1;
    }
  }
</style>
