<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { capitalised } from '@/lib/text/piles';
  import { SCHEMES, SEASONS } from '@/lib/progress/records/settings';
  import type { Live } from '@/lib/table/reactive-store';
  import SettingSwitch from './SettingSwitch.svelte';

  const named = <Value extends string>(value: Value): { value: Value; label: string } => ({
    value,
    label: capitalised(value),
  });

  const { live }: { live: Pick<Live, 'store'> } = $props();
  const settings = $derived(live.store.settings);
</script>

<Choice
  legend="Table"
  options={SEASONS.map((season) => ({ ...named(season), season }))}
  value={settings.season}
  onchange={(season) => live.store.set('season', season)}
/>
<Choice
  legend="Light or dark"
  options={SCHEMES.map(named)}
  value={settings.scheme}
  onchange={(scheme) => live.store.set('scheme', scheme)}
/>
<Choice
  legend="Four Seasons layout"
  options={(['cross', 'rows'] as const).map(named)}
  value={settings.layout}
  note="A window too small for the cross gets rows."
  onchange={(layout) => live.store.set('layout', layout)}
/>
<SettingSwitch
  {live}
  field="fourColour"
  label="Four-colour deck"
  description="Green clubs and blue diamonds."
/>
<SettingSwitch {live} field="hideCounters" label="Hide time and moves" />
<SettingSwitch
  {live}
  field="covered"
  label="Cover the table in new tabs"
  description="On this device only. A click uncovers it."
/>
