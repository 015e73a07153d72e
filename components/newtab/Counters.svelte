<script lang="ts">
  import { CircleCheck, CircleDashed, CircleX, Ellipsis } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { cardsOnFoundations, movesMade, type Game } from '@/lib/game/game';
  import { verdictName } from '@/lib/text/advice';
  import { t } from '@/lib/text/catalogue';
  import { formatTime } from '@/lib/text/format';
  import { narrateProgress } from '@/lib/text/narration';

  const VERDICT_ICONS = { winnable: CircleCheck, lost: CircleX, unknown: CircleDashed, checking: Ellipsis };

  interface Props {
    game: Game;
    time: number;
    hideCounters: boolean;
    verdict?: keyof typeof VERDICT_ICONS;
  }

  const { game, time, hideCounters, verdict }: Props = $props();
</script>

<ul aria-label={t('counters.region')}>
  {#if verdict}
    <li class="verdict" data-verdict={verdict} title={verdictName(verdict)}>
      <Icon icon={VERDICT_ICONS[verdict]} /><span>{verdictName(verdict)}</span>
    </li>
  {/if}
  <li title={narrateProgress(game)}>
    <b>{cardsOnFoundations(game)}</b>/52 <span>{t('counters.cards')}</span>
  </li>
  {#if !hideCounters}
    <li class="moves">
      <b>{movesMade(game)}</b> <span class="kept">{t('counters.moves', { count: movesMade(game) })}</span>
    </li>
    <li><b role="timer" aria-label={t('counters.time')}>{formatTime(time)}</b></li>
  {/if}
</ul>

<style>
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  ul {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 1.3em;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    list-style: none;
    white-space: nowrap;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  @media (width < 1080px) {
    ul {
      gap: 0.8em;
    }
  }

  /* Where the toolbar's buttons first take their words, the verdict has room for its icon alone. */
  @media (1280px <= width < 1340px) {
    .verdict span {
      font-size: 0;
    }
  }

  @media (width < 960px) {
    li span:not(.kept) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* Too narrow for a line, so the counters wrap into two short ones. */
  @media (width < 600px) {
    ul {
      flex-flow: row wrap;
      justify-content: end;
      gap: 0 0.6em;
      width: 0;
      max-height: 2.5rem;
      margin-left: 0.6em;
      font-size: 0.82rem;
      line-height: 1.25;
    }

    .verdict,
    .moves {
      order: 1;
    }
  }
</style>
