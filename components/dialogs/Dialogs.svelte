<script lang="ts">
  import { onDestroy } from 'svelte';
  import Keys from '@/components/help/Keys.svelte';
  import Rules from '@/components/help/Rules.svelte';
  import Review from '@/components/review/Review.svelte';
  import Shortcuts from '@/components/shortcuts/Shortcuts.svelte';
  import Stats from '@/components/stats/Stats.svelte';
  import Sync from '@/components/sync/Sync.svelte';
  import type { DialogName } from '@/lib/page/address';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { WASTE } from '@/lib/rules/position';
  import { t, type PlainKey } from '@/lib/text/catalogue';
  import Daily from './Daily.svelte';
  import Deals from './Deals.svelte';
  import Dialog from './Dialog.svelte';
  import Settings from './Settings.svelte';
  import Waste from './Waste.svelte';

  const DIALOGS: Record<DialogName, { title: PlainKey; width: number }> = {
    deals: { title: 'dialog.deals', width: 32 },
    daily: { title: 'dialog.daily', width: 27 },
    stats: { title: 'dialog.stats', width: 62 },
    review: { title: 'dialog.review', width: 84 },
    help: { title: 'dialog.help', width: 48 },
    keys: { title: 'dialog.keys', width: 32 },
    settings: { title: 'dialog.settings', width: 36 },
    waste: { title: 'dialog.waste', width: 54 },
    shortcuts: { title: 'dialog.shortcuts', width: 38 },
    sync: { title: 'dialog.sync', width: 42 },
  };

  const { tab }: { tab: Tab } = $props();
  const { table, dealer, dialog: open, reviewed } = $derived(tab);
  const { store, game, variant, settings } = $derived(table);

  /** What is chosen in a dialog is played on the table, so the dialog makes way. */
  const closing =
    <Values extends unknown[]>(action: (...values: Values) => void) =>
    (...values: Values): void => {
      action(...values);
      tab.dialog = undefined;
    };

  // Statistics go back to a reviewed game only straight from its review.
  onDestroy(() => (tab.reviewed = undefined));
</script>

{#if open}
  {#key open}
    <Dialog
      title={t(DIALOGS[open].title)}
      width={DIALOGS[open].width}
      onclose={() => (tab.dialog = undefined)}
    >
      {#if open === 'deals'}
        <Deals
          {store}
          current={game}
          ondeal={closing(() => dealer.dealAfresh())}
          onopen={closing((address) => dealer.openDeal(address))}
          onresume={closing((aside) => dealer.resume(aside))}
        />
      {:else if open === 'daily'}
        <Daily {store} current={variant.id} onplay={closing((id, date) => dealer.playDaily(id, date))} />
      {:else if open === 'stats'}
        <Stats {store} current={game} last={reviewed} onreview={(item) => tab.review(item)} />
      {:else if open === 'review' && reviewed}
        {const { id, game, at } = $derived(reviewed)}
        <Review
          {game}
          {at}
          {settings}
          tableSize={tab.view.size}
          surroundings={table.surroundings}
          ontry={closing((movesBack) => dealer.tryAgain(id, game, movesBack))}
          onback={() => (tab.dialog = 'stats')}
          onplay={closing(() => dealer.dealAgain(game))}
        />
      {:else if open === 'help'}
        <Rules {variant} letterKeys={settings.letterKeys} onlearn={closing((id) => dealer.teach(id))} />
      {:else if open === 'keys'}
        <Keys {variant} letterKeys={settings.letterKeys} />
      {:else if open === 'sync'}
        <Sync {tab} />
      {:else if open === 'shortcuts'}
        <Shortcuts {store} />
      {:else if open === 'waste'}
        <Waste cards={game.position[WASTE] ?? []} />
      {:else}
        <Settings {store} />
      {/if}
    </Dialog>
  {/key}
{/if}
