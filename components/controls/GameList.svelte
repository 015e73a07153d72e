<script lang="ts" generics="Item extends { game: Game }">
  import type { Snippet } from 'svelte';
  import type { Game } from '@/lib/game/game';
  import { labels } from '@/lib/text/catalogue';
  import { dealTitle } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  interface Props {
    items: readonly Item[];
    /** The line under a game's name. */
    describe: (item: Item) => string;
    /** Stands in for an empty list. */
    note: string;
    /** In place of the game's name and deal. */
    title?: Snippet<[Item]>;
    action: Snippet<[Item]>;
  }

  const { items, describe, note, title, action }: Props = $props();
</script>

<ul>
  {#each items as item (item)}
    <li>
      <div>
        <p>
          {#if title}{@render title(item)}{:else}{labels(
              gameName(item.game.variant),
              dealTitle(item.game),
            )}{/if}
        </p>
        <p class="hint-text">{describe(item)}</p>
      </div>
      {@render action(item)}
    </li>
  {:else}
    <li class="hint-text">{note}</li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    padding: 0.4rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
