<script lang="ts">
  import type { Page } from '@/lib/newtab/tab.svelte';
  import Example from './Example.svelte';
  import { GUIDES } from './guides';
  import Keys from './Keys.svelte';

  const { page }: { page: Page } = $props();
  const { variant } = $derived(page.table);
  const guide = $derived(GUIDES[variant.id]);
</script>

<div class="stack">
  <p><b>{variant.name}.</b> {guide.deal}</p>
  {#each guide.sections as { title, text, examples } (title)}
    <h3>{title}</h3>
    <p>{text}</p>
    {#if examples}
      <div class="row">
        {#each examples as example (example.caption)}<Example {...example} />{/each}
      </div>
    {/if}
  {/each}

  <h3>Strategy</h3>
  <ul>
    {#each guide.strategy as tip (tip)}<li>{tip}</li>{/each}
  </ul>

  <h3>Moving cards</h3>
  <p>
    Drag a card, or tap it and then tap where it should go. A double click or a right click sends it up. Rest
    on a crowded pile, or press and hold it, to spread it out.
  </p>

  <h3>When you are stuck</h3>
  <ul>
    <li>
      <b>Hint</b> gives the next move of a win. Hints know the order of the stock, so one may look odd. If no win
      is found, you get a guess, and are told so.
    </li>
    <li><b>Show me</b> plays a win out on a copy of your game.</li>
    <li>
      <b>Take me back</b> appears when a game is lost, and undoes to the last position known to be winnable.
    </li>
  </ul>
  <p>A win with any of these counts as a win, but sets no best time or fewest moves.</p>

  <h3>Keyboard</h3>
  <Keys {page} />

  <p class="hint-text">
    Court pictures by Adrian Kennard (CC0). Icons by Lucide (ISC).
    <a href="/LICENSES.txt" target="_blank">Licences</a>
  </p>
</div>

<style>
  h3 {
    margin: 0.6rem 0 -0.4rem;
    color: var(--accent);
  }

  ul {
    display: grid;
    gap: 0.25rem;
    margin: 0;
    padding-left: 1.2rem;
  }

  a {
    color: inherit;
  }
</style>
