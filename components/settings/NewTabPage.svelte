<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { hasBrowserPage } from '@/lib/platform/browser-page';
  import { newTabPageOf, type NewTabPage, type Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeNewTabPage, OPTIONS } from '@/lib/text/settings';

  const { store, brief = false }: { store: Store; brief?: boolean } = $props();
  const page = $derived(newTabPageOf(store.settings));

  function choose(chosen: NewTabPage): void {
    void store.set('covered', chosen === 'cover');
    void store.set('browserPage', chosen === 'browser');
  }
</script>

<Choice
  legend={t('settings.new-tab')}
  options={OPTIONS.newTab().filter(({ value }) => value !== 'browser' || hasBrowserPage())}
  value={page}
  note={describeNewTabPage(page)}
  {brief}
  onchange={choose}
/>
