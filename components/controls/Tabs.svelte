<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { name: Name; title: string }[];
    panel: Snippet<[Name]>;
  }

  const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  const { label, tabs, panel }: Props = $props();
  const id = $props.id();
  let chosen = $state(0);

  function step({ key }: KeyboardEvent): void {
    if (!STEPS[key]) return;
    chosen = (chosen + STEPS[key] + tabs.length) % tabs.length;
    document.getElementById(`${id}-${chosen}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as { name, title }, n (name)}
    <button
      id="{id}-{n}"
      class="button quiet"
      role="tab"
      aria-selected={n === chosen}
      aria-controls="{id}-{name}"
      tabindex={n === chosen ? 0 : -1}
      onclick={() => (chosen = n)}
      onkeydown={step}
    >
      {title}
    </button>
  {/each}
</div>
<div class="panels">
  {#each tabs as { name }, n (name)}
    <div
      id="{id}-{name}"
      class={['stack', { away: n !== chosen }]}
      role="tabpanel"
      aria-labelledby="{id}-{n}"
    >
      {@render panel(name)}
    </div>
  {/each}
</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }

  .button {
    margin-bottom: -1px;
    padding: 0 0.8em;
    border-width: 0 0 3px;
    border-radius: 0.5rem 0.5rem 0 0;
    color: var(--ink-soft);
    outline-offset: -2px;
  }

  .button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  /* They share one cell, so that the dialog keeps its size from one to the next. */
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .stack {
    grid-area: 1 / 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }

  .away {
    visibility: hidden;
  }

  @media (max-width: 28rem) {
    .button {
      flex: auto;
      padding: 0 0.2em;
      font-size: 0.9rem;
    }
  }

  @media (forced-colors: active) {
    .button[aria-selected='false'] {
      border-color: Canvas;
    }
  }
</style>
