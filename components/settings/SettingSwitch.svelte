<script lang="ts">
  import Switch from '@/components/controls/Switch.svelte';
  import type { Field, Settings, Store } from '@/lib/progress';

  interface Props {
    store: Store;
    field: { [Name in Field]: Settings[Name] extends boolean ? Name : never }[Field];
    label: string;
    description?: string;
  }

  const { store, field, label, description }: Props = $props();
</script>

<Switch {label} {description} checked={store.settings[field]} onchange={(on) => store.set(field, on)} />
