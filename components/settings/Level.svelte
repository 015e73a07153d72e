<script lang="ts">
  import Choice from '@/components/controls/Choice.svelte';
  import { levelChoiceOf, type Store } from '@/lib/progress';
  import type { MainId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { OPTIONS } from '@/lib/text/settings';

  const { store, variant }: { store: Store; variant: MainId } = $props();

  const value = $derived(store.settings[levelChoiceOf(variant)]);
</script>

<Choice
  legend={t('quick.level.title')}
  options={OPTIONS.level()}
  {value}
  note={value === 'auto' ? t('quick.level.auto.about', store.quickHands(variant)) : t('quick.level.fixed')}
  onchange={(level) => store.set(levelChoiceOf(variant), level)}
/>
