<script lang="ts">
  import { CalendarCheck, CalendarDays } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { counted } from '@/lib/text/piles';
  import { localDate } from '@/lib/deals/calendar';
  import { VARIANTS, type VariantId } from '@/lib/rules/variants';
  import { dailyState } from '@/lib/table/dailies';
  import { cardsOnFoundations, formatPercent, formatTime } from '@/lib/text/format';
  import type { Live } from '@/lib/table/reactive-store';
  import Picture from './Picture.svelte';

  const { live, variant, go }: { live: Live; variant: VariantId; go: (address: string) => void } = $props();
  const id = $props.id();
  const game = $derived(live.store.gameAt(live.store.slotOf(variant)));
  const stats = $derived(live.store.stats(variant));
  const daily = $derived(dailyState(live.store, variant, localDate(new Date())));
  const progress = $derived.by(() => {
    if (!game?.started) return 'A fresh deal is waiting';
    const counters = live.store.settings.hideCounters
      ? []
      : [counted(game.moves, 'move'), formatTime(game.elapsed)];
    return [
      game.daily ? `Daily ${cardsOnFoundations(game)}/52` : `${cardsOnFoundations(game)}/52 home`,
      ...counters,
    ].join(' · ');
  });
</script>

<section aria-labelledby={id}>
  {#if game}<Picture {game} width={128} />{/if}
  <div>
    <h2 {id}>{VARIANTS[variant].name}</h2>
    <p>{progress}</p>
    <p class="hint-text">
      {#if stats.played > 0}
        Won {stats.won} of {stats.played} ({formatPercent(stats.winRate)}) · streak {stats.currentStreak}
      {:else}
        No games yet
      {/if}
    </p>
    <div class="row">
      <button class="button primary" aria-describedby={id} onclick={() => go(variant)}>Resume</button>
      <button class="button" aria-describedby={id} onclick={() => go(`${variant}/daily`)}>
        <Icon icon={daily === 'won' ? CalendarCheck : CalendarDays} />Daily: {daily}
      </button>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 128px minmax(0, 1fr);
    align-items: center;
    gap: 0.8rem;
  }

  section > div {
    grid-column: 2;
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    overflow: hidden;
    font-size: 0.9rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row {
    flex-wrap: nowrap;
    gap: 0.35rem;
    margin-top: 0.35rem;
  }

  .button {
    min-height: 2rem;
    padding: 0 0.65em;
    font-size: 0.9rem;
  }
</style>
