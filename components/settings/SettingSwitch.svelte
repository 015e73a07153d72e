<script lang="ts">
  import Switch from '@/components/controls/Switch.svelte';
  import type { Field, Settings } from '@/lib/progress/records/settings';
  import type { Store } from '@/lib/progress/store/store';

  interface Props {
    store: Store;
    field: { [Name in Field]: Settings[Name] extends boolean ? Name : never }[Field];
    label: string;
    description?: string;
  }

  const { store, field, label, description }: Props = $props();
</script>

<Switch {label} {description} checked={store.settings[field]} onchange={(on) => store.set(field, on)} />
