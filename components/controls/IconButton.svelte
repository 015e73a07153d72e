<script lang="ts">
  import type { IconNode } from 'lucide';
  import Icon from './Icon.svelte';

  interface Props {
    icon: IconNode;
    label: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const { icon, label, disabled = false, onclick }: Props = $props();
</script>

<button class="button quiet" aria-label={label} title={label} {disabled} onclick={() => onclick()}>
  <Icon {icon} />
</button>

<style>
  button {
    flex: none;
    width: 2.5rem;
    padding: 0;
  }
</style>
