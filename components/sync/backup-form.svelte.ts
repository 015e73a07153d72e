import { localDate } from '@/lib/deals/calendar';
import type { Ports } from '@/lib/progress/records/ports';
import { causeOf } from '@/lib/progress/records/values';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { t } from '@/lib/text/catalogue';
import { describeImport, type Report } from '@/lib/text/imports';

/** Time enough for any browser to have started the download. */
const LINK_LIFE_MS = 10_000;

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** The state of the backup section of the Sync screen. */
export class BackupForm {
  outcome = $state.raw<Report>();
  readonly #ports: Ports;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  async export(): Promise<void> {
    const name = `fourfold-backup-${localDate(new Date(this.#ports.now()))}.json`;
    try {
      download(name, await exportBackup(this.#ports));
      this.outcome = { ok: true, text: t('backup.exported', { name }) };
    } catch (error) {
      this.outcome = { ok: false, text: t('backup.export-failed', { cause: causeOf(error) }) };
    }
  }

  async import(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    this.outcome = undefined;
    this.outcome = describeImport(await importBackup(this.#ports, file));
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  }
}
