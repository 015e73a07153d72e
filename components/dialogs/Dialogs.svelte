<script lang="ts">
  import Keys from '@/components/help/Keys.svelte';
  import Rules from '@/components/help/Rules.svelte';
  import Review from '@/components/review/Review.svelte';
  import Shortcuts from '@/components/shortcuts/Shortcuts.svelte';
  import History from '@/components/stats/History.svelte';
  import Stats from '@/components/stats/Stats.svelte';
  import Sync from '@/components/sync/Sync.svelte';
  import type { DialogName, Reviewed } from '@/lib/page/tab.svelte';
  import { WASTE } from '@/lib/rules/position';
  import type { Table } from '@/lib/table/table.svelte';
  import { t, type PlainKey } from '@/lib/text/catalogue';
  import type { Report } from '@/lib/text/imports';
  import Daily from './Daily.svelte';
  import Deals from './Deals.svelte';
  import Dialog from './Dialog.svelte';
  import Settings from './Settings.svelte';
  import Waste from './Waste.svelte';

  const DIALOGS: Record<DialogName, { title: PlainKey; width: number }> = {
    deals: { title: 'dialog.deals', width: 32 },
    daily: { title: 'dialog.daily', width: 27 },
    stats: { title: 'dialog.stats', width: 62 },
    history: { title: 'dialog.history', width: 50 },
    review: { title: 'dialog.review', width: 84 },
    help: { title: 'dialog.help', width: 48 },
    keys: { title: 'dialog.keys', width: 32 },
    settings: { title: 'dialog.settings', width: 36 },
    waste: { title: 'dialog.waste', width: 54 },
    shortcuts: { title: 'dialog.shortcuts', width: 38 },
    sync: { title: 'dialog.sync', width: 42 },
  };

  interface Props {
    open?: DialogName;
    reviewed?: Reviewed;
    table: Table;
    pasted: Report | undefined;
    onpaste: (text: string) => void;
  }

  let { open = $bindable(), reviewed = $bindable(), table, pasted, onpaste }: Props = $props();
  const { store, game, variant, settings } = $derived(table);

  /** What is chosen in a dialog is played on the table, so the dialog makes way. */
  const closing =
    <Values extends unknown[]>(action: (...values: Values) => void) =>
    (...values: Values): void => {
      action(...values);
      open = undefined;
    };
</script>

{#if open}
  {#key open}
    <Dialog title={t(DIALOGS[open].title)} width={DIALOGS[open].width} onclose={() => (open = undefined)}>
      {#if open === 'deals'}
        <Deals
          {store}
          current={game}
          ondeal={closing(() => table.dealer.dealAfresh())}
          onopen={closing((address) => table.dealer.openDeal(address))}
          onresume={closing((aside) => table.dealer.resume(aside))}
        />
      {:else if open === 'daily'}
        <Daily
          {store}
          current={variant.id}
          onplay={closing((id, date) => table.dealer.playDaily(id, date))}
        />
      {:else if open === 'stats'}
        <Stats {store} current={variant.id} onhistory={() => (open = 'history')} />
      {:else if open === 'history'}
        <History {store} last={reviewed?.game} onreview={(item) => ([reviewed, open] = [item, 'review'])} />
      {:else if open === 'review' && reviewed}
        {const { game, at } = $derived(reviewed)}
        <Review
          {game}
          {at}
          {settings}
          ontry={closing((movesBack) => table.dealer.tryAgain(game, movesBack))}
          onback={() => (open = 'history')}
          onplay={closing(() => table.dealer.dealAgain(game))}
        />
      {:else if open === 'help'}
        <Rules {variant} letterKeys={settings.letterKeys} />
      {:else if open === 'keys'}
        <Keys {variant} letterKeys={settings.letterKeys} />
      {:else if open === 'sync'}
        <Sync {store} {pasted} {onpaste} />
      {:else if open === 'shortcuts'}
        <Shortcuts {store} />
      {:else if open === 'waste'}
        <Waste cards={game.position[WASTE] ?? []} />
      {:else}
        <Settings {store} current={variant.id} onsync={() => (open = 'sync')} />
      {/if}
    </Dialog>
  {/key}
{/if}
