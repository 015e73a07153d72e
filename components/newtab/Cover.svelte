<script lang="ts">
  const { onuncover }: { onuncover: () => void } = $props();
</script>

<header>
  <h1 class="unseen">New Tab</h1>
  <button onclick={onuncover}>Show the table</button>
</header>

<style>
  button {
    position: fixed;
    z-index: 1;
    inset: 0;
    display: flex;
    align-items: end;
    justify-content: center;
    padding: 1.5rem;
    border: 0;
    background: none;
    color: var(--ink-soft);
    outline-offset: -0.4rem;
    cursor: pointer;
  }
</style>
