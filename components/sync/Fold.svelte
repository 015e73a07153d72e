<!-- A part of the Sync screen that few people need. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** How it stands, for reading while it is shut. */
    state?: string;
    /** It opens by itself when this becomes true, and never shuts by itself. */
    needsLook: boolean;
    children: Snippet;
  }

  const { title, state, needsLook, children }: Props = $props();

  function reveal(details: HTMLDetailsElement): void {
    if (needsLook) details.open = true;
  }
</script>

<details {@attach reveal}>
  <summary><b>{title}</b> <span class="hint-text">{state}</span></summary>
  {@render children()}
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: 0.9rem;
  }

  summary {
    padding: 0.55rem 0;
    cursor: pointer;
  }

  b {
    margin: 0 0.5em 0 0.2em;
    font-weight: 650;
  }
</style>
