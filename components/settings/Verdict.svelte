<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { verdictChoiceOf, type Store, type VerdictChoice } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import { describeVerdictChoice, OPTIONS } from '@/lib/text/settings';

  const { store }: { store: Store } = $props();
  const value = $derived(verdictChoiceOf(store.settings));

  function choose(chosen: VerdictChoice): void {
    void store.set('showChance', chosen === 'chance');
    void store.set('showVerdict', chosen !== 'none');
  }
</script>

<Choice
  legend={t('settings.verdict')}
  options={OPTIONS.verdict()}
  {value}
  note={describeVerdictChoice(value)}
  onchange={choose}
/>
