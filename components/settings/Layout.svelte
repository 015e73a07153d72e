<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import type { Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { OPTIONS } from '@/lib/text/settings';
  import NewTabPage from './NewTabPage.svelte';
  import SettingSwitch from './SettingSwitch.svelte';

  const { store }: { store: Store } = $props();
</script>

<NewTabPage {store} />
<Choice
  legend={t('settings.layout')}
  options={OPTIONS.layout()}
  value={store.settings.layout}
  note={t('settings.layout.about')}
  onchange={(layout) => store.set('layout', layout)}
/>
<SettingSwitch {store} field="stockOnRight" label={t('settings.stock-on-right')} />
<SettingSwitch {store} field="hideCounters" label={t('settings.hide-counters')} />
