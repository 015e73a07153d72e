<!-- A choice of a few, one press away. These are buttons, since radios would keep the table's keys to themselves. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; about?: string; disabled?: boolean }[];
    value: Value;
    onchange: (value: Value) => void;
    children?: Snippet;
  }

  const { label, options, value, onchange, children }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {@render children?.()}
  {#each options as option (option.value)}
    <button
      aria-pressed={option.value === value}
      title={option.about}
      disabled={option.disabled}
      onclick={() => onchange(option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    white-space: nowrap;
  }

  button {
    min-height: 1.75rem;
    padding: 0 0.65em;
    border: 1px solid transparent;
    border-radius: 1rem;
    background: none;
    color: var(--ink-soft);
    cursor: pointer;
  }

  button:hover {
    background: var(--wash);
  }

  button:disabled {
    background: none;
    opacity: 0.38;
    cursor: default;
  }

  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  @media (forced-colors: active) {
    button:not([aria-pressed='true']) {
      border-color: Canvas;
    }
  }
</style>
