<script lang="ts">
  import GameList from '@/components/controls/GameList.svelte';
  import type { Deal, Game } from '@/lib/game/game';
  import { decodeGame } from '@/lib/progress/records/stored-game';
  import type { Store } from '@/lib/progress/store/store';
  import { t } from '@/lib/text/catalogue';
  import { describeEnding } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';
  import Replay from './Replay.svelte';

  const { store, onplay }: { store: Store; onplay: (deal: Deal) => void } = $props();
  const items = $derived(
    store.history.flatMap(({ at, game: stored }) => {
      const game = decodeGame(stored);
      return game ? [{ at, game }] : [];
    }),
  );
  let watched = $state.raw<{ at: number; game: Game }>();
  /** The game last watched, whose button gets the focus back. */
  let last: Game | undefined;

  function watch(item: NonNullable<typeof watched>): void {
    watched = item;
    last = item.game;
  }
</script>

{#if watched}
  {const { game } = $derived(watched)}
  <Replay
    settings={store.settings}
    {...watched}
    onback={() => (watched = undefined)}
    onplay={() => onplay(game)}
  />
{:else}
  {#if items.length > 0}<p class="hint-text">{t('history.about')}</p>{/if}
  <GameList
    {items}
    describe={({ game, at }) => describeEnding(game, at, store.settings)}
    note={t('history.none')}
  >
    {#snippet action(item)}
      <button
        class="button"
        aria-label={t('history.replay-game', {
          game: gameName(item.game.variant),
          deal: String(item.game.deal),
        })}
        onclick={() => watch(item)}
        {@attach (button) => void (item.game === last && button.focus())}
      >
        {t('history.replay')}
      </button>
    {/snippet}
  </GameList>
{/if}
