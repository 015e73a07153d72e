<script lang="ts">
  import { localDate } from '@/lib/deals/calendar';
  import type { Importer } from '@/lib/page/importer.svelte';
  import { causeOf, type Ports } from '@/lib/progress';
  import { exportBackup } from '@/lib/sync/backup';
  import { t } from '@/lib/text/catalogue';
  import type { Report } from '@/lib/text/imports';
  import Outcome from './Outcome.svelte';

  /** Time enough for any browser to have started the download. */
  const LINK_LIFE_MS = 10_000;

  const { ports, importer }: { ports: Ports; importer: Importer } = $props();
  let report = $derived<Report | undefined>(importer.answer?.of === 'backup' ? importer.answer : undefined);
  let picker: HTMLInputElement;

  async function download(): Promise<void> {
    const link = document.createElement('a');
    link.download = `fourfold-backup-${localDate(new Date(ports.now()))}.json`;
    try {
      link.href = URL.createObjectURL(new Blob([await exportBackup(ports)], { type: 'application/json' }));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
      report = { ok: true, text: t('backup.exported', { name: link.download }) };
    } catch (error) {
      report = { ok: false, text: t('backup.export-failed', { cause: causeOf(error) }) };
    }
  }

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    if (file) await importer.open(file);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  }
</script>

<section class="stack" aria-labelledby="backup-title">
  <h3 id="backup-title">{t('backup.title')}</h3>
  <p class="hint-text">
    {t('backup.about')}
  </p>
  <div>
    <div class="row">
      <button class="button" type="button" onclick={download}>{t('backup.export')}</button>
      <button class="button" type="button" onclick={() => picker.click()}>{t('backup.import')}</button>
    </div>
    <Outcome {report} onrestore={() => importer.restore()} />
  </div>
  <input bind:this={picker} type="file" hidden onchange={open} />
</section>
