<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { chooseDifficulty } from '@/lib/table/dealing';
  import type { Live } from '@/lib/table/reactive-store';

  const OPTIONS = [
    { value: 'easy', label: 'Easy' },
    { value: 'medium', label: 'Medium' },
    { value: 'hard', label: 'Hard' },
    { value: 'any', label: 'Any shuffle' },
  ] as const;
  const NOTES = {
    easy: 'Proved winnable, and forgiving.',
    medium: 'Proved winnable, with some care.',
    hard: 'Proved winnable, but seldom at the first try.',
    any: 'No promise: the deal may be impossible.',
  };

  const { live }: { live: Pick<Live, 'store'> } = $props();
  const value = $derived(live.store.settings.difficulty);
</script>

<Choice
  legend="Difficulty"
  options={OPTIONS}
  {value}
  note={NOTES[value]}
  onchange={(difficulty) => chooseDifficulty(live.store, difficulty)}
/>
