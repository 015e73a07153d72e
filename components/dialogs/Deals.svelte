<script lang="ts">
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import { counted } from '@/lib/text/piles';
  import { parseDealAddress } from '@/lib/rules/deal-address';
  import { VARIANTS } from '@/lib/rules/variants';
  import { cardsOnFoundations, dealTitle, formatTime } from '@/lib/text/format';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const { page }: { page: Page } = $props();
  const { table } = $derived(page);
  let typed = $state('');
  let error = $state('');

  function openDeal(event: SubmitEvent): void {
    event.preventDefault();
    const parsed = parseDealAddress(typed, table.variant.id);
    if ('error' in parsed) return void (error = parsed.error);
    table.openDeal(parsed);
    page.dialog = undefined;
  }
</script>

<div class="stack">
  <p class="hint-text">On the table: {dealTitle(table.game)}</p>
  <Difficulty live={table} />
  <div>
    <button
      class="button"
      onclick={() => {
        table.dealAfresh();
        page.dialog = undefined;
      }}
    >
      Deal a new game
    </button>
  </div>

  <form onsubmit={openDeal}>
    <label class="field">
      <b>Deal number</b>
      <!-- svelte-ignore a11y_autofocus (it is the dialog's one text field) -->
      <input
        autofocus
        autocomplete="off"
        aria-invalid={error !== ''}
        aria-describedby="deal-error"
        bind:value={typed}
        oninput={() => (error = '')}
      />
    </label>
    <button class="button">Play</button>
    <p id="deal-error" class="error-text" role="alert">{error}</p>
  </form>

  <h3>Set aside</h3>
  <ul>
    {#each table.store.setAside as aside (aside.key)}
      {const { game } = $derived(aside)}
      {const name = $derived(VARIANTS[game.variant].name)}
      <li>
        <div>
          <p>{name} · {dealTitle(game)}</p>
          <p class="hint-text">
            {cardsOnFoundations(game)}/52 home · {counted(game.moves, 'move')} · {formatTime(game.elapsed)}
          </p>
        </div>
        <button
          class="button"
          aria-label="Resume {name}, deal {game.deal}"
          onclick={() => {
            table.resume(aside);
            page.dialog = undefined;
          }}
        >
          Resume
        </button>
      </li>
    {:else}
      <li class="hint-text">A game that you leave unfinished waits here. This device keeps 20.</li>
    {/each}
  </ul>
</div>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 0.3rem 0.5rem;
    margin-top: 0.5rem;
  }

  form p {
    grid-column: 1 / -1;
  }

  b {
    font-weight: 600;
  }

  h3 {
    margin-bottom: -0.5rem;
  }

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
