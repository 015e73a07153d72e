<script lang="ts">
  import { Check, ChevronLeft, ChevronRight, Flame } from 'lucide';
  import Choice from '@/components/controls/Choice.svelte';
  import Icon from '@/components/controls/Icon.svelte';
  import IconButton from '@/components/controls/IconButton.svelte';
  import { counted } from '@/lib/text/piles';
  import { localDate } from '@/lib/deals/calendar';
  import { VARIANTS } from '@/lib/rules/variants';
  import {
    dailyState,
    daysOfMonth,
    firstOfMonth,
    monthBeside,
    streakOfDailies,
    weekday,
  } from '@/lib/table/dailies';
  import { formatDate } from '@/lib/text/format';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const GAMES = Object.values(VARIANTS).map(({ id, name }) => ({ value: id, label: name }));
  /** January 2024 began on a Monday. */
  const WEEKDAYS = daysOfMonth('2024-01-01')
    .slice(0, 7)
    .map((date) => formatDate(date, { weekday: 'narrow' }));
  const PLAY_LABELS = { 'not played': 'Play', 'in progress': 'Resume', won: 'Replay', 'won later': 'Replay' };

  const { page }: { page: Page } = $props();
  const { table } = $derived(page);
  let today = $state(localDate(new Date()));
  let variant = $derived(table.variant.id);
  let month = $derived(firstOfMonth(today));
  const streak = $derived(streakOfDailies(table.store, variant, today));

  function play(date: string): void {
    table.playDaily(variant, date);
    page.dialog = undefined;
  }
</script>

<!-- No timer waits for midnight: the date is read again whenever the player does anything. -->
<svelte:window
  onfocus={() => (today = localDate(new Date()))}
  onpointerdown={() => (today = localDate(new Date()))}
/>

<div class="stack">
  <Choice legend="Game" options={GAMES} value={variant} onchange={(id) => (variant = id)} />
  <div class="bar">
    <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
    <IconButton icon={ChevronLeft} label="Previous month" onclick={() => (month = monthBeside(month, -1))} />
    <IconButton
      icon={ChevronRight}
      label="Next month"
      disabled={month === firstOfMonth(today)}
      onclick={() => (month = monthBeside(month, 1))}
    />
  </div>
  <div class="days">
    {#each WEEKDAYS as letter, index (index)}<span class="hint-text" aria-hidden="true">{letter}</span>{/each}
    {#each daysOfMonth(month) as date (date)}
      {const state = $derived(dailyState(table.store, variant, date))}
      <button
        class="button quiet"
        style:grid-column={weekday(date)}
        data-date={date}
        data-state={state}
        aria-current={date === today ? 'date' : undefined}
        aria-label="{formatDate(date, { dateStyle: 'long' })}: {state}"
        disabled={date > today}
        onclick={() => play(date)}
      >
        {Number(date.slice(8))}
        {#if state.startsWith('won')}<small><Icon icon={Check} /></small>{/if}
      </button>
    {/each}
  </div>
  <p class="hint-text">
    The same winnable deal for everyone. A day won late is ticked, but not filled or counted in the streak.
  </p>
  <div class="bar">
    <p class="streak"><Icon icon={Flame} />Streak: {counted(streak, 'day')}</p>
    <!-- svelte-ignore a11y_autofocus (it is what most people open the dialog for) -->
    <button class="button primary" autofocus onclick={() => play(localDate(new Date()))}>
      {PLAY_LABELS[dailyState(table.store, variant, today)]} today’s
    </button>
  </div>
</div>

<style>
  .bar,
  .streak {
    display: flex;
    align-items: center;
  }

  .bar > :first-child {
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

  .days [data-state='won later'] {
    border-color: var(--accent);
  }

  .days [data-state='in progress'] {
    border: 1px dashed var(--ink);
  }

  .days [aria-current] {
    font-weight: 750;
    text-decoration: underline 2px;
    text-underline-offset: 0.25em;
  }
</style>
