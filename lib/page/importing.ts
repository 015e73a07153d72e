// All that an import needs, loaded when the first is made.
import type { Ports } from '@/lib/progress';
import { importBackup, type ImportOutcome } from '@/lib/sync/backup';
import { MOST_FILE_BYTES } from '@/lib/sync/progress-file';

export { importText } from '@/lib/sync/backup';
export { describeImport } from '@/lib/text/imports';

/** Unlike `file.text()`, this follows any byte-order mark. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });

export const importFile = async (ports: Ports, file: Blob): Promise<ImportOutcome> =>
  file.size > MOST_FILE_BYTES ? { flaw: 'too-large' } : importBackup(ports, await textOf(file));
