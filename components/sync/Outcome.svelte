<script lang="ts">
  import type { Report } from '@/lib/text/imports';
  import { reveal } from './reveal';

  const { report }: { report: Report | undefined } = $props();
</script>

<div role="status">
  {#if report}
    {#key report}<p class={{ 'error-text': !report.ok }} {@attach reveal}>{report.text}</p>{/key}
  {/if}
</div>

<style>
  p {
    scroll-margin: 1rem;
    margin-top: 0.75rem;
    font-size: 0.9rem;
  }
</style>
