<script lang="ts">
  import GameList from '@/components/controls/GameList.svelte';
  import Difficulty from '@/components/settings/Difficulty.svelte';
  import Level from '@/components/settings/Level.svelte';
  import type { Deal } from '@/lib/game/game';
  import type { SetAsideGame, Store } from '@/lib/progress';
  import { parseDealAddress, type DealAddress, type HandAddress } from '@/lib/rules/deal-address';
  import { LAST_HAND } from '@/lib/rules/quick';
  import { mainGameOf } from '@/lib/rules/variants';
  import { labels, t } from '@/lib/text/catalogue';
  import { formatMoment } from '@/lib/text/format';
  import { dealTitle, describeProgress, typedDeal } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';
  import { describeDealProblem } from '@/lib/text/refusals';

  interface Props {
    store: Store;
    current: Deal;
    ondeal: () => void;
    onopen: (address: DealAddress | HandAddress) => void;
    onresume: (aside: SetAsideGame) => void;
  }

  const { store, current, ondeal, onopen, onresume }: Props = $props();
  let typed = $state('');
  let error = $state('');

  function openDeal(event: SubmitEvent): void {
    event.preventDefault();
    const text = typedDeal(typed);
    const isHand = current.quick && text !== '' && !text.includes('/');
    const parsed = parseDealAddress(isHand ? `${current.variant}/quick/${text}` : text, current.variant);
    if ('problem' in parsed) error = describeDealProblem(parsed.problem);
    else onopen(parsed);
  }
</script>

<div class="stack">
  <p class="hint-text">{t('deals.current', { deal: dealTitle(current) })}</p>
  {#if current.quick}
    <Level {store} variant={mainGameOf(current.variant)} />
  {:else}
    <Difficulty {store} variant={current.variant} />
  {/if}
  <div>
    <button class="button" onclick={ondeal}>
      {t(current.quick ? 'quick.next' : 'deals.deal')}
    </button>
  </div>

  <form onsubmit={openDeal}>
    <label class="field">
      <b>{t(current.quick ? 'quick.number' : 'deals.number')}</b>
      <!-- svelte-ignore a11y_autofocus (it is the dialog's one text field) -->
      <input
        autofocus
        autocomplete="off"
        placeholder={current.quick && `1–${LAST_HAND}`}
        aria-invalid={error !== ''}
        aria-describedby="deal-error"
        bind:value={typed}
        oninput={() => (error = '')}
      />
    </label>
    <button class="button">{t('deals.play')}</button>
    <p id="deal-error" class="error-text" role="alert">{error}</p>
  </form>

  {#if !current.quick || store.setAside.length > 0}
    <h3>{t('deals.set-aside')}</h3>
    <GameList
      items={store.setAside}
      describe={({ game, at }) => labels(describeProgress(game, store.settings), formatMoment(at))}
      note={t('deals.none-set-aside')}
    >
      {#snippet action(aside)}
        <button
          class="button"
          aria-label={t('deals.resume-game', {
            game: gameName(aside.game.variant),
            deal: String(aside.game.quick?.number ?? aside.game.deal),
          })}
          onclick={() => onresume(aside)}
        >
          {t('deals.resume')}
        </button>
      {/snippet}
    </GameList>
  {/if}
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
</style>
