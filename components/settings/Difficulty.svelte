<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { difficultiesOf, offeredFor } from '@/lib/deals/pick';
  import { difficultyOf, type Store } from '@/lib/progress';
  import type { VariantId } from '@/lib/rules/variants';
  import { chooseDifficulty } from '@/lib/modes';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';
  import { describeDifficulty, OPTIONS } from '@/lib/text/settings';

  const { store, variant }: { store: Store; variant: VariantId } = $props();
  const value = $derived(offeredFor(variant, store.settings[difficultyOf(variant)]));
</script>

<Choice
  legend={t('settings.difficulty', { game: gameName(variant) })}
  options={OPTIONS.difficulty().filter((option) => difficultiesOf(variant).includes(option.value))}
  {value}
  note={describeDifficulty(value)}
  onchange={(difficulty) => chooseDifficulty(store, variant, difficulty)}
/>
