<script lang="ts">
  import Picture from '@/components/board/Picture.svelte';
  import type { Slot, Store } from '@/lib/progress';
  import { dealAddress } from '@/lib/rules/deal-address';
  import { mainGameOf } from '@/lib/rules/variants';
  import { labels, t } from '@/lib/text/catalogue';
  import { formatPercent } from '@/lib/text/format';
  import { describeProgress } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    store: Store;
    shown: Slot;
    /** The game last played has a picture and its record. The others have a line each. */
    leads: boolean;
    onplay: (address: string) => void;
  }

  const { store, shown, leads, onplay }: Props = $props();
  const id = $props.id();
  const { variant, mode } = $derived(shown);
  const game = $derived(store.gameAt(shown));
  const stats = $derived(store.stats(variant));
  const isQuick = $derived(mode === 'quick');
  const quickAddress = $derived(`${mainGameOf(variant)}/quick`);
  /** A game's name alone would lead to the daily challenge that stands in front of it. */
  const isBehindDaily = $derived(mode === 'full' && store.slotOf(variant).mode === 'daily');
  const address = $derived(isQuick ? quickAddress : game && isBehindDaily ? dealAddress(game) : variant);
  const progress = $derived(
    game?.started
      ? labels(
          game.daily && t('summary.daily'),
          isQuick && t('quick.name'),
          describeProgress(game, store.settings),
        )
      : t(isQuick ? 'popup.fresh-hand' : 'popup.fresh-deal'),
  );
</script>

{#snippet button(label: string, to: string, primary = false)}
  <button class={['button', { primary }]} aria-describedby={id} onclick={() => onplay(to)}>{label}</button>
{/snippet}

<section class={{ leads }} aria-labelledby="{id} {leads ? `${id}-progress` : ''}">
  {#if leads && game}<Picture {game} width={150} />{/if}
  <div>
    <h2 {id}>{gameName(variant)}</h2>
    <p id="{id}-progress" class={{ 'hint-text': !leads }}>{progress}</p>
    {#if isQuick}
      <p class="hint-text">{t('popup.hands', store.quickHands(variant))}</p>
    {:else if leads && stats.played > 0}
      <p class="hint-text">
        {labels(
          t('popup.record', { ...stats, rate: formatPercent(stats.winRate) }),
          t('popup.streak', { streak: stats.currentStreak }),
        )}
      </p>
    {/if}
    <div class="buttons">
      {@render button(
        t(game?.started ? 'popup.resume' : isQuick ? 'quick.name' : 'popup.play'),
        address,
        leads,
      )}
      {#if isQuick}
        {@render button(t('quick.full'), variant)}
      {:else if leads}
        {@render button(t('quick.name'), quickAddress)}
      {/if}
    </div>
  </div>
</section>

<style>
  section,
  section > div {
    display: flex;
    align-items: center;
    gap: 0.9rem;
  }

  section > div {
    flex: 1;
    min-width: 0;
  }

  h2 {
    flex: none;
    font-size: 1.05rem;
  }

  p {
    flex: auto;
    max-width: 100%;
    overflow: hidden;
    font-size: 0.9rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .buttons {
    display: flex;
    gap: 0 0.4rem;
  }

  .button {
    min-width: 5.5rem;
    min-height: 2rem;
  }

  .leads {
    margin-bottom: 0.3rem;

    > div {
      flex-direction: column;
      align-items: start;
      gap: 0;
    }

    h2 {
      font-size: 1.35rem;
    }

    .buttons {
      flex-wrap: wrap;
    }

    .button {
      min-width: 8rem;
      min-height: 2.4rem;
      margin-top: 0.5rem;
    }
  }

  @container (width < 30rem) {
    p {
      white-space: normal;
    }

    section:not(.leads) > div {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0 0.6rem;
      line-height: 1.25;

      .buttons {
        grid-area: 1 / 2 / span 2;
      }
    }
  }
</style>
