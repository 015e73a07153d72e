<script lang="ts">
  import type { Ports } from '@/lib/progress/records/ports';
  import { t } from '@/lib/text/catalogue';
  import { BackupForm } from './backup-form.svelte';
  import Outcome from './Outcome.svelte';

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
    <Outcome report={form.outcome} />
  </div>
  <input bind:this={picker} type="file" hidden onchange={() => form.import(picker)} />
</section>
