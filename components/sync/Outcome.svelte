<script lang="ts">
  import { t } from '@/lib/text/catalogue';
  import type { Report } from '@/lib/text/imports';
  import { reveal } from './reveal';

  const { report, onrestore }: { report: Report | undefined; onrestore?: () => void } = $props();
  let status: HTMLElement;

  /** The button goes with its answer, and would take the focus with it. */
  function restore(): void {
    status.focus();
    onrestore?.();
  }
</script>

<div role="status" tabindex="-1" bind:this={status}>
  {#if report}
    {#key report}
      <div class="answer" {@attach reveal}>
        <p class={{ 'error-text': !report.ok }}>{report.text}</p>
        {#if report.restore}<button class="button primary" onclick={restore}>
            {t('import.restore')}
          </button>{/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  [role='status'] {
    outline: none;
  }

  .answer {
    display: grid;
    justify-items: start;
    gap: 0.5rem;
    scroll-margin: 1rem;
    margin-top: 0.75rem;
  }

  p {
    font-size: 0.9rem;
  }
</style>
