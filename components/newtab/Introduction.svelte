<script lang="ts">
  import { INTRODUCTIONS } from '@/components/help/introductions';
  import type { Page } from '@/lib/newtab/tab.svelte';

  const { page }: { page: Page } = $props();
</script>

<aside aria-label="Introduction to {page.table.variant.name}">
  <div>
    {#each INTRODUCTIONS[page.table.variant.id] as line (line)}<p>{line}</p>{/each}
  </div>
  <div class="row">
    <button class="button" onclick={() => page.open('help')}>Full rules</button>
    <button class="button primary" onclick={() => page.finishIntroduction()}>Got it</button>
  </div>
</aside>

<style>
  aside {
    position: fixed;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 2rem;
    height: var(--footer);
    padding: 0 0.8rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
    animation: appear 0.2s;
  }

  .row {
    flex: none;
  }

  @media (width < 760px) {
    aside {
      gap: 0.6rem;
      font-size: 0.88rem;
      line-height: 1.25;
    }

    p + p {
      margin-top: 0.25em;
    }

    .row {
      flex-direction: column-reverse;
      align-items: stretch;
    }
  }
</style>
