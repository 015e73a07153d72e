<script lang="ts">
  import GameList from '@/components/controls/GameList.svelte';
  import type { Reviewed } from '@/lib/page/tab.svelte';
  import { decodeGame, type Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeEnding } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    store: Store;
    /** The id of the game last reviewed, whose button gets the focus back. */
    last?: number;
    onreview: (item: Reviewed) => void;
  }

  const { store, last, onreview }: Props = $props();
  const items = $derived(
    store.history.flatMap(({ id, at, game: stored }) => {
      const game = decodeGame(stored);
      return game ? [{ id, at, game }] : [];
    }),
  );
</script>

{#if items.length > 0}<p class="hint-text">{t('history.about')}</p>{/if}
<GameList
  {items}
  describe={({ game, at }) => describeEnding(game, at, store.settings)}
  note={t('history.none')}
>
  {#snippet action(item)}
    <!-- svelte-ignore a11y_autofocus (it is where the player was) -->
    <button
      class="button"
      aria-label={t('history.review', { game: gameName(item.game.variant), deal: String(item.game.deal) })}
      autofocus={item.id === last}
      onclick={() => onreview(item)}
    >
      {t('review.open')}
    </button>
  {/snippet}
</GameList>
