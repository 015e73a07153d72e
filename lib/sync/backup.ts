import { mergeInto, sharedIn } from '@/lib/progress/merge/merge';
import type { Ports } from '@/lib/progress/records/ports';
import { causeOf } from '@/lib/progress/records/values';
import { summarise, tally, type ImportSummary } from './import-summary';
import { fromFile, MOST_FILE_BYTES, toFile, type Flaw } from './progress-file';
import { transact } from './reconcile';

export type ImportOutcome = { summary: ImportSummary } | { flaw: Flaw } | { failure: string };

/** Only records that sync are exported, so no password ever is. */
export const exportBackup = async (ports: Ports): Promise<string> => toFile(await transact(ports, sharedIn));

/** Merges a backup in, like any other copy. Never rejects. */
export async function importBackup(ports: Ports, file: Blob): Promise<ImportOutcome> {
  if (file.size > MOST_FILE_BYTES) return { flaw: 'too-large' };
  try {
    const content = fromFile(new Uint8Array(await file.arrayBuffer()));
    if ('flaw' in content) return content;
    return await transact(ports, (records) => {
      const before = tally(records);
      const skipped = mergeInto(records, content.records, ports.now());
      return { summary: summarise(before, tally(records), skipped) };
    });
  } catch (error) {
    return { failure: causeOf(error) };
  }
}
