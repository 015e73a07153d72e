<script lang="ts">
  import { t } from '@/lib/text/catalogue';

  const { onuncover }: { onuncover: () => void } = $props();
</script>

<header class="on-felt">
  <h1 class="unseen">{t('cover.title')}</h1>
  <button onclick={onuncover}>{t('cover.uncover')}</button>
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
