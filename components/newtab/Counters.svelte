<script lang="ts">
  import { CircleCheck, CircleDashed, CircleX, Ellipsis } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import { capitalised } from '@/lib/text/piles';
  import { isFinished } from '@/lib/game/game';
  import { cardsOnFoundations, formatTime, movesMade } from '@/lib/text/format';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const VERDICT_ICONS = { winnable: CircleCheck, lost: CircleX, unknown: CircleDashed, checking: Ellipsis };

  const { page }: { page: Page } = $props();
  const { game, settings, timekeeper } = $derived(page.table);
  const verdict = $derived(page.advisor.advice.verdict ?? 'checking');
</script>

<ul aria-label="Progress">
  {#if settings.showVerdict && !isFinished(game)}
    <li class="verdict" data-verdict={verdict} title={capitalised(verdict)}>
      <Icon icon={VERDICT_ICONS[verdict]} /><span>{capitalised(verdict)}</span>
    </li>
  {/if}
  <li><b>{cardsOnFoundations(game)}</b>/52 <span>home</span></li>
  {#if !settings.hideCounters}
    <li class="moves">
      <b>{movesMade(game)}</b> <span class="kept">{movesMade(game) === 1 ? 'move' : 'moves'}</span>
    </li>
    <li><b role="timer" aria-label="Time">{formatTime(game.elapsed + timekeeper.pending)}</b></li>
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
