<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import type { Live } from '@/lib/table/reactive-store';
  import SettingSwitch from './SettingSwitch.svelte';

  const MODES = [
    { value: 'off', label: 'Off', about: 'You send every card up yourself.' },
    { value: 'safe', label: 'Safe', about: 'Spare cards; in Clovers, only the last 12.' },
    { value: 'always', label: 'Always', about: 'Whatever fits. It can cost a win.' },
  ] as const;

  const { live }: { live: Pick<Live, 'store'> } = $props();
</script>

<Choice
  legend="Auto-move to foundation"
  options={MODES}
  value={live.store.settings.autoMove}
  onchange={(mode) => live.store.set('autoMove', mode)}
/>
<SettingSwitch
  {live}
  field="autoFinish"
  label="Auto-finish"
  description="Plays the game out once no decision is left."
/>
