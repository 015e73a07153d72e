<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import type { Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { OPTIONS } from '@/lib/text/settings';
  import SettingSwitch from './SettingSwitch.svelte';

  const { store, brief = false }: { store: Store; brief?: boolean } = $props();
</script>

<Choice
  legend={t(brief ? 'settings.auto-move.brief' : 'settings.auto-move')}
  {brief}
  options={OPTIONS.autoMove()}
  value={store.settings.autoMove}
  onchange={(mode) => store.set('autoMove', mode)}
/>
<SettingSwitch
  {store}
  field="autoFinish"
  label={t('settings.auto-finish')}
  description={t('settings.auto-finish.about')}
/>
