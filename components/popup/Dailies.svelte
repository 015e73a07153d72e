<script lang="ts">
  import { CalendarCheck, CalendarClock, CalendarDays } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { localDate } from '@/lib/deals/calendar';
  import { dailyState } from '@/lib/modes';
  import type { Store } from '@/lib/progress';
  import { MAIN_IDS, type VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { todayLabel } from '@/lib/text/dailies';
  import { gameName } from '@/lib/text/names';

  const ICONS = {
    'not-played': CalendarDays,
    'in-progress': CalendarClock,
    won: CalendarCheck,
    'won-later': CalendarCheck,
  };

  const { store, onplay }: { store: Store; onplay: (variant: VariantId) => void } = $props();
</script>

<section aria-labelledby="dailies">
  <h2 id="dailies">{t('popup.dailies')}</h2>
  {#each MAIN_IDS as variant (variant)}
    {const state = $derived(dailyState(store, variant, localDate(new Date())))}
    <button class="button" onclick={() => onplay(variant)}>
      <Icon icon={ICONS[state]} />
      <span>{gameName(variant)} <span class="hint-text">{todayLabel(state)}</span></span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: var(--legends) 1fr 1fr;
    align-items: center;
  }

  @container (width < 30rem) {
    section {
      grid-template-columns: 1fr 1fr;
      gap: 0.15rem 0;
    }

    h2 {
      grid-column: 1 / -1;
    }
  }

  h2 {
    font: inherit;
    font-weight: 600;
  }

  button {
    justify-content: start;
    padding: 0.25em 0.6em;
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: start;
    white-space: normal;
  }

  button + button {
    margin-left: 0.4rem;
  }

  .hint-text {
    display: block;
    font-size: 0.82rem;
    font-weight: 400;
  }
</style>
