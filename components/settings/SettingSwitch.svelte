<script lang="ts">
  import Switch from '@/components/controls/Switch.svelte';
  import type { Field, Settings } from '@/lib/progress/records/settings';
  import type { Live } from '@/lib/table/reactive-store';

  interface Props {
    live: Pick<Live, 'store'>;
    field: { [Name in Field]: Settings[Name] extends boolean ? Name : never }[Field];
    label: string;
    description?: string;
  }

  const { live, field, label, description }: Props = $props();
</script>

<Switch
  {label}
  {description}
  checked={live.store.settings[field]}
  onchange={(on) => live.store.set(field, on)}
/>
