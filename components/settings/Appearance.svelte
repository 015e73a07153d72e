<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import type { Store } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { OPTIONS } from '@/lib/text/settings';
  import Language from './Language.svelte';
  import SettingSwitch from './SettingSwitch.svelte';

  const { store }: { store: Store } = $props();
  const { settings } = $derived(store);
</script>

<Language {store} />
<Choice
  legend={t('settings.season')}
  options={OPTIONS.season().map((option) => ({
    ...option,
    season: option.value === 'calendar' ? undefined : option.value,
  }))}
  value={settings.season}
  note={t('settings.season.about')}
  onchange={(season) => store.set('season', season)}
/>
<Choice
  legend={t('settings.scheme')}
  options={OPTIONS.scheme()}
  value={settings.scheme}
  onchange={(scheme) => store.set('scheme', scheme)}
/>
<SettingSwitch
  {store}
  field="fourColour"
  label={t('settings.four-colour')}
  description={t('settings.four-colour.about')}
/>
<SettingSwitch {store} field="sounds" label={t('settings.sounds')} description={t('settings.sounds.about')} />
