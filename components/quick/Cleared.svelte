<script lang="ts">
  import CopyResult from '@/components/controls/CopyResult.svelte';
  import { isInPar, movesUsed } from '@/lib/game/par';
  import { levelToDeal } from '@/lib/modes';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { levelOf } from '@/lib/rules/quick';
  import { mainGameOf } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeCleared } from '@/lib/text/games';
  import Ladder from './Ladder.svelte';
  import Marks from './Marks.svelte';
  import Result from './Result.svelte';

  const { tab, quick, landsIn }: { tab: Tab; quick: { number: number; par: number }; landsIn: number } =
    $props();
  const { game, store } = $derived(tab.table);

  const isPar = $derived(isInPar(game));
  const level = $derived(levelToDeal(store, mainGameOf(game.variant)));
  const hasClimbed = $derived(isPar && !game.replayed && level === levelOf(quick.number) + 1);
</script>

<Result
  {tab}
  {landsIn}
  result={isPar ? 'par' : 'cleared'}
  title={t(isPar ? 'quick.par' : 'quick.cleared')}
  next={{ label: t('quick.next'), go: () => tab.hand.run('newDeal') }}
>
  <Marks used={movesUsed(game)} par={quick.par} />
  {#if hasClimbed}
    <p><b>{t('quick.climbed', { level })}</b></p>
  {:else}
    <p class="hint-text">{describeCleared(game, quick.par)}</p>
  {/if}
  <Ladder {store} variant={mainGameOf(game.variant)} />
  {#snippet others()}
    {#if !isPar}<button class="button" onclick={() => tab.hand.run('restart')}>
        {t('quick.again')}
      </button>{/if}
    <CopyResult {tab} />
  {/snippet}
</Result>
