<script lang="ts">
  import type { Ports } from '@/lib/progress/records/ports';
  import { t } from '@/lib/text/catalogue';
  import { BackupForm } from './backup-form.svelte';
  import { reveal } from './reveal';

  const { ports }: { ports: Ports } = $props();
  const form = $derived(new BackupForm(ports));
  let picker: HTMLInputElement;
</script>

<section class="stack" aria-labelledby="backup-title">
  <h3 id="backup-title">{t('backup.title')}</h3>
  <p class="hint-text">
    {t('backup.about')}
  </p>
  <div>
    <div class="row">
      <button class="button" type="button" onclick={() => form.export()}>{t('backup.export')}</button>
      <button class="button" type="button" onclick={() => picker.click()}>{t('backup.import')}</button>
    </div>
    <div role="status">
      {#if form.outcome}
        {#key form.outcome}<p class={['outcome', { 'error-text': !form.outcome.ok }]} {@attach reveal}>
            {form.outcome.text}
          </p>{/key}
      {/if}
    </div>
  </div>
  <input bind:this={picker} type="file" hidden onchange={() => form.import(picker)} />
</section>

<style>
  .outcome {
    scroll-margin: 1rem;
    margin-top: 0.75rem;
    font-size: 0.9rem;
  }
</style>
