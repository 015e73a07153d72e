<script lang="ts">
  import { Check, ChevronLeft, ChevronRight, Flame } from 'lucide';
  import Choice from '@/components/controls/Choice.svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { addDays, daysOfMonth, firstOfMonth, localDate, monthBeside, weekday } from '@/lib/deals/calendar';
  import { dailyState, dayStreak } from '@/lib/modes';
  import type { Store } from '@/lib/progress';
  import { mainGameOf, type VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeDay, playTodayLabel } from '@/lib/text/dailies';
  import { formatDate } from '@/lib/text/format';
  import { OPTIONS } from '@/lib/text/settings';
  import { firstDayOfWeek } from '@/lib/text/week';

  interface Props {
    store: Store;
    current: VariantId;
    onplay: (variant: VariantId, date: string) => void;
  }

  const { store, current, onplay }: Props = $props();
  let today = $state(localDate(new Date()));
  let variant = $derived(mainGameOf(current));
  let month = $derived(firstOfMonth(today));
  const streak = $derived(dayStreak(store, variant, today));
  const firstDay = $derived(firstDayOfWeek());
  const columnOf = (date: string): number => ((weekday(date) - firstDay + 7) % 7) + 1;
  const weekdays = $derived(
    Array.from({ length: 7 }, (_, n) =>
      formatDate(addDays(today, n + 1 - columnOf(today)), { weekday: 'narrow' }),
    ),
  );
</script>

<!-- No timer waits for midnight: the date is read again whenever the player does anything. -->
<svelte:window
  onfocus={() => (today = localDate(new Date()))}
  onpointerdown={() => (today = localDate(new Date()))}
/>

<div class="stack">
  <Choice
    legend={t('daily.game')}
    options={OPTIONS.dailyGame()}
    value={variant}
    onchange={(id) => (variant = id)}
  />
  <div class="bar">
    <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
    <IconButton
      icon={ChevronLeft}
      label={t('daily.previous')}
      onclick={() => (month = monthBeside(month, -1))}
    />
    <IconButton
      icon={ChevronRight}
      label={t('daily.next')}
      disabled={month === firstOfMonth(today)}
      onclick={() => (month = monthBeside(month, 1))}
    />
  </div>
  <div class="days">
    {#each weekdays as letter, index (index)}<span class="hint-text" aria-hidden="true">{letter}</span>{/each}
    {#each daysOfMonth(month) as date (date)}
      {const state = $derived(dailyState(store, variant, date))}
      <button
        class="button quiet"
        style:grid-column={columnOf(date)}
        data-date={date}
        data-state={state}
        aria-current={date === today ? 'date' : undefined}
        aria-label={describeDay(date, state)}
        disabled={date > today}
        onclick={() => onplay(variant, date)}
      >
        {Number(date.slice(8))}
        {#if state.startsWith('won')}<small><Icon icon={Check} /></small>{/if}
      </button>
    {/each}
  </div>
  <div class="bar">
    <p class="streak"><Icon icon={Flame} />{t('daily.streak', { days: streak })}</p>
    <!-- svelte-ignore a11y_autofocus (it is what most people open the dialog for) -->
    <button class="button primary" autofocus onclick={() => onplay(variant, localDate(new Date()))}>
      {playTodayLabel(dailyState(store, variant, today))}
    </button>
  </div>
</div>

<style>
  .bar,
  .streak {
    display: flex;
    align-items: center;
  }

  .bar {
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  h3::first-letter {
    text-transform: uppercase;
  }

  .bar > :first-child {
    white-space: nowrap;
    flex: 1;
    gap: 0.3em;
    font-weight: 600;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.25rem;
    margin-top: -0.4rem;
    text-align: center;
  }

  .days .button {
    position: relative;
    height: 2.6rem;
    padding: 0;
    font-weight: 450;
  }

  small {
    position: absolute;
    right: 0.15rem;
    top: 0.15rem;
    display: flex;
    font-size: 0.65rem;
  }

  .days [data-state='won'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  .days [data-state='won-later'] {
    border-color: var(--accent);
  }

  .days [data-state='in-progress'] {
    border: 1px dashed var(--ink);
  }

  .days [aria-current] {
    font-weight: 750;
    text-decoration: underline 2px;
    text-underline-offset: 0.25em;
  }
</style>
