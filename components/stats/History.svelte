<script lang="ts">
  import GameList from '@/components/controls/GameList.svelte';
  import Pills from '@/components/controls/Pills.svelte';
  import type { Reviewed } from '@/lib/page/tab.svelte';
  import { decodeGame, type Store } from '@/lib/progress';
  import type { VariantId } from '@/lib/rules/variants';
  import { SolverClient } from '@/lib/solver/worker/client';
  import { Outcomes } from '@/lib/table/review/outcomes.svelte';
  import { t } from '@/lib/text/catalogue';
  import { dealTitle, describeEnding, outcomeName } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    store: Store;
    variant: VariantId;
    /** The id of the game last reviewed, whose button gets the focus back. */
    last?: number;
    onreview: (item: Reviewed) => void;
  }

  const { store, variant, last, onreview }: Props = $props();
  const solver = new SolverClient();
  const outcomes = new Outcomes(solver);
  let wanted = $state<boolean>();
  const history = $derived(store.history);
  const all = $derived(
    history.flatMap(({ id, at, won, game: stored }) => {
      const game = stored.variant === variant && decodeGame(stored);
      return game ? [{ id, at, won, game }] : [];
    }),
  );
  const items = $derived(all.filter(({ won }) => won === (wanted ?? won)));

  $effect(() => {
    void outcomes.judge(all.map(({ game }) => game));
    return () => solver.cancel();
  });
</script>

<section aria-labelledby="history-title">
  <div class="row">
    <h3 id="history-title">{t('history.title')}</h3>
    {#if all.length > 0}
      <Pills
        label={t('history.title')}
        options={[
          { value: undefined, label: t('history.all') },
          { value: true, label: t('history.won') },
          { value: false, label: t('history.not-won') },
        ]}
        value={wanted}
        onchange={(value) => (wanted = value)}
      />
    {/if}
  </div>
  <div class="list">
    <GameList
      {items}
      describe={({ game, at }) => describeEnding(game, at, store.settings)}
      note={t('history.none')}
    >
      {#snippet title({ game })}
        {const outcome = $derived(outcomes.of(game))}
        <b data-outcome={outcome}>{outcomeName(game, outcome)}</b> · {dealTitle(game)}
      {/snippet}
      {#snippet action(item)}
        <!-- svelte-ignore a11y_autofocus (it is where the player was) -->
        <button
          class="button"
          aria-label={t('history.review', { game: gameName(variant), deal: String(item.game.deal) })}
          autofocus={item.id === last}
          onclick={() => onreview(item)}
        >
          {t('review.open')}
        </button>
      {/snippet}
    </GameList>
  </div>
</section>

<style>
  .row {
    justify-content: space-between;
    min-height: 1.75rem;
    row-gap: 0;
  }

  b {
    font-weight: 650;
  }

  [data-outcome='won'] {
    color: var(--accent);
  }

  [data-outcome='lost'] {
    color: var(--danger);
  }

  /* Beside the figures, it scrolls by itself. */
  @media (width >= 48em) {
    .list {
      max-height: max(12rem, min(100vh - 15rem, 31rem));
      padding-right: 0.3rem;
      overflow-y: auto;
    }
  }
</style>
