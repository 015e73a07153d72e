<!-- Says that sync has stopped, where there is no table to say so. -->
<script lang="ts">
  import type { Store } from '@/lib/progress';
  import { stopIn } from '@/lib/sync/stop';
  import { t } from '@/lib/text/catalogue';
  import { describeStop } from '@/lib/text/notices';

  const { store, onfix }: { store: Store; onfix: () => void } = $props();
  const stop = $derived(stopIn(store));
</script>

{#if stop}
  <div class="panel">
    <p class="error-text" role="alert">{describeStop(stop)}</p>
    <button class="button" onclick={onfix}>{t('notice.stopped.fix')}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    max-width: 40rem;
    padding: 0.3rem 0.3rem 0.3rem 0.8rem;
    border-radius: 0.8rem;
    box-shadow: none;
    line-height: 1.2;
  }
</style>
