<script lang="ts">
  import type { IconNode } from 'lucide';
  import { t } from '@/lib/text/catalogue';
  import Icon from './Icon.svelte';

  interface Props {
    icon: IconNode;
    label: string;
    /** The key that does the same. */
    shortcut?: string;
    /** Shows the label too, where the window is wide enough. */
    worded?: boolean;
    /** Marks the button as standing for what is on the table. */
    current?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  const {
    icon,
    label,
    shortcut,
    worded = false,
    current = false,
    disabled = false,
    onclick,
  }: Props = $props();
</script>

<button
  class={['button quiet', { worded }]}
  aria-label={label}
  aria-current={current || undefined}
  aria-keyshortcuts={shortcut}
  title={shortcut ? t('toolbar.with-key', { label, key: shortcut }) : label}
  {disabled}
  onclick={() => onclick()}
>
  <Icon {icon} />
  {#if worded}<span>{label}</span>{/if}
</button>

<style>
  button {
    flex: 0 1 2.5rem;
    width: 2.5rem;
    min-width: 24px;
    padding: 0;
  }

  .button[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }

  span {
    display: none;
  }

  @media (width >= 1280px) {
    .worded {
      flex: none;
      width: auto;
      padding: 0 0.65em;
    }

    span {
      display: inline;
    }
  }
</style>
