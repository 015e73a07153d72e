<script lang="ts">
  import type { IconNode } from 'lucide';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from '@/components/controls/Icon.svelte';
  import { t } from '@/lib/text/catalogue';

  interface Props extends HTMLButtonAttributes {
    icon: IconNode;
    label: string;
    /** The key that does the same. */
    shortcut?: string;
    /** Puts a small dot on the button, and says what it means. */
    news?: string;
  }

  const { icon, label, shortcut, news, children, ...attributes }: Props = $props();
</script>

<button
  class={['button quiet tool', { news }]}
  aria-label={label}
  aria-keyshortcuts={shortcut}
  title={shortcut ? t('toolbar.with-key', { label, key: shortcut }) : (news ?? label)}
  {...attributes}
>
  <Icon {icon} /><span>{label}</span>{@render children?.()}
</button>

<style>
  button {
    position: relative;
    flex: none;
    gap: 0.4em;
    padding: 0 0.65em;
    font-weight: 500;
  }

  .news::after {
    content: '';
    position: absolute;
    top: calc(50% - 0.85em);
    left: 1.65em;
    border: 0.24em solid var(--accent);
    border-radius: 50%;
  }
</style>
