<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import type { Store } from '@/lib/progress/store/store';
  import { chooseDifficulty } from '@/lib/table/dealing';
  import { t } from '@/lib/text/catalogue';
  import { describeDifficulty, OPTIONS } from '@/lib/text/settings';

  const { store }: { store: Store } = $props();
  const value = $derived(store.settings.difficulty);
</script>

<Choice
  legend={t('settings.difficulty')}
  options={OPTIONS.difficulty}
  {value}
  note={describeDifficulty(value)}
  onchange={(difficulty) => chooseDifficulty(store, difficulty)}
/>
