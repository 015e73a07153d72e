<script lang="ts">
  import { CalendarCheck, CalendarDays } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import Picture from '@/components/board/Picture.svelte';
  import { localDate } from '@/lib/deals/calendar';
  import { dailyState } from '@/lib/progress/store/dailies';
  import type { Store } from '@/lib/progress/store/store';
  import type { VariantId } from '@/lib/rules/variants';
  import { labels, t } from '@/lib/text/catalogue';
  import { todayLabel } from '@/lib/text/dailies';
  import { formatPercent } from '@/lib/text/format';
  import { describeProgress } from '@/lib/text/games';
  import { gameName } from '@/lib/text/names';

  const { store, variant, go }: { store: Store; variant: VariantId; go: (address: string) => void } =
    $props();
  const id = $props.id();
  const game = $derived(store.gameAt(store.slotOf(variant)));
  const stats = $derived(store.stats(variant));
  const daily = $derived(dailyState(store, variant, localDate(new Date())));
  const progress = $derived(
    game?.started
      ? labels(game.daily && t('summary.daily'), describeProgress(game, store.settings))
      : t('popup.fresh-deal'),
  );
</script>

<section aria-labelledby={id}>
  {#if game}<Picture {game} width={128} />{/if}
  <div>
    <h2 {id}>{gameName(variant)}</h2>
    <p>{progress}</p>
    <p class="hint-text">
      {#if stats.played > 0}
        {labels(
          t('popup.record', { ...stats, rate: formatPercent(stats.winRate) }),
          t('popup.streak', { streak: stats.currentStreak }),
        )}
      {:else}
        {t('popup.no-games')}
      {/if}
    </p>
    <div class="row">
      <button class="button primary" aria-describedby={id} onclick={() => go(variant)}>
        {t('popup.resume')}
      </button>
      <button class="button" aria-describedby={id} onclick={() => go(`${variant}/daily`)}>
        <Icon icon={daily === 'won' ? CalendarCheck : CalendarDays} />{todayLabel(daily)}
      </button>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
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
