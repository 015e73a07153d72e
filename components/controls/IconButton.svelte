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
    /** Puts a small dot on the button, and says what it means. */
    news?: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const {
    icon,
    label,
    shortcut,
    worded = false,
    current = false,
    news,
    disabled = false,
    onclick,
  }: Props = $props();
</script>

<button
  class={['button quiet', { worded, news }]}
  aria-label={label}
  aria-current={current || undefined}
  aria-keyshortcuts={shortcut}
  title={shortcut ? t('toolbar.with-key', { label, key: shortcut }) : (news ?? label)}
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

  .news {
    position: relative;
  }

  .news::after {
    content: '';
    position: absolute;
    top: calc(50% - 0.85em);
    left: calc(50% + 0.4em);
    border: 0.22em solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--felt);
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
