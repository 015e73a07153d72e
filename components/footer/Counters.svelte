<script lang="ts">
  import { CircleCheck, CircleDashed, CircleX, Ellipsis } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { cardsOnFoundations, movesMade, type Game } from '@/lib/game/game';
  import type { Prospect } from '@/lib/table/advisor.svelte';
  import { verdictName } from '@/lib/text/advice';
  import { t } from '@/lib/text/catalogue';
  import { formatNumber, formatPercent, formatTime } from '@/lib/text/format';
  import { narrateProgress } from '@/lib/text/narration';

  const VERDICT_ICONS = { winnable: CircleCheck, lost: CircleX, unknown: CircleDashed, checking: Ellipsis };

  interface Props {
    game: Game;
    time: number;
    hideCounters: boolean;
    prospect?: Prospect;
  }

  const { game, time, hideCounters, prospect }: Props = $props();
</script>

<ul aria-label={t('counters.region')}>
  {#if prospect?.kind === 'chance'}
    <li title={t('verdict.chance.about')}>
      {t('verdict.chance', { chance: formatPercent(prospect.chance) })}
    </li>
  {:else if prospect}
    {const verdict = $derived(prospect.kind === 'unchecked' ? 'checking' : prospect.kind)}
    <li class="verdict" data-verdict={verdict} title={verdictName(verdict)}>
      <Icon icon={VERDICT_ICONS[verdict]} /><span>{verdictName(verdict)}</span>
    </li>
  {/if}
  <li title={narrateProgress(game)}>
    <b>{cardsOnFoundations(game)}</b>/52 <span>{t('counters.cards')}</span>
  </li>
  {#if !hideCounters}
    <li>
      <b>{formatNumber(movesMade(game))}</b> <span>{t('counters.moves', { count: movesMade(game) })}</span>
    </li>
    <li><b role="timer" aria-label={t('counters.time')}>{formatTime(time)}</b></li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.1em;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    list-style: none;
  }

  .verdict {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
