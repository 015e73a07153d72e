<script lang="ts">
  import { STOCK } from '@/lib/rules/position';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const { page }: { page: Page } = $props();
  const { variant, position, settings } = $derived(page.table);
  const piles = $derived(`A–${variant.tableau.at(-1)!.toUpperCase()}`);
  const keys: [keys: string[], action: string][] = $derived([
    [['←', '↑', '↓', '→'], 'Go from pile to pile'],
    [['Enter', 'Space'], 'Pick a card up, or put it down'],
    [[piles], 'The same, straight at that pile'],
    ...(STOCK in position
      ? ([
          [['S'], 'Draw from the stock'],
          [['W'], 'Pick up the waste card'],
        ] as [string[], string][])
      : []),
    [['X'], 'Send the card up to the foundation'],
    [['Shift+letter'], 'Send that pile’s card up'],
    [['Esc'], 'Put the card back'],
    [['U', 'Z', 'Ctrl+Z'], 'Undo'],
    [['Y', 'Ctrl+Shift+Z'], 'Redo'],
    [['T'], 'Hint'],
    [['R'], 'Restart'],
    [['N'], 'New deal'],
    [['?'], 'This list'],
  ]);
</script>

<p>
  A new tab gives the keyboard to the address bar. Press Tab, or click the table, to bring it here. An arrow
  key then goes to the piles.
</p>
{#if !settings.letterKeys}<p class="error-text">Letter keys are turned off in Settings.</p>{/if}
<dl>
  {#each keys as [names, action] (action)}
    <dt>
      {#each names as name (name)}<kbd>{name}</kbd>{/each}
    </dt>
    <dd>{action}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.4rem 1rem;
    margin: 0.8rem 0 0;
  }

  dt {
    display: flex;
    gap: 0.25rem;
  }

  dd {
    margin: 0;
  }

  kbd {
    min-width: 1.8em;
    padding: 0.1em 0.45em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.35rem;
    font: inherit;
    font-size: 0.9rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
