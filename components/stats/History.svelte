<script lang="ts">
  import GameList from '@/components/controls/GameList.svelte';
  import type { Game } from '@/lib/game/game';
  import { decodeGame } from '@/lib/progress/records/stored-game';
  import type { Store } from '@/lib/progress/store/store';
  import { t } from '@/lib/text/catalogue';
  import { describeEnding } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    store: Store;
    /** The game last reviewed, whose button gets the focus back. */
    last?: Game;
    onreview: (item: { game: Game; at: number }) => void;
  }

  const { store, last, onreview }: Props = $props();
  const items = $derived(
    store.history.flatMap(({ at, game: stored }) => {
      const game = decodeGame(stored);
      return game ? [{ at, game }] : [];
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
      autofocus={item.game === last}
      onclick={() => onreview(item)}
    >
      {t('review.open')}
    </button>
  {/snippet}
</GameList>
