import { mergeInto, sharedIn } from '@/lib/progress/merge/merge';
import type { Ports } from '@/lib/progress/records/ports';
import { causeOf } from '@/lib/progress/records/values';
import { describeImport, tally } from './import-summary';
import { fromFile, MOST_FILE_BYTES, toFile, type Flaw } from './progress-file';
import { transact } from './reconcile';

/** What to tell the player. */
export interface Outcome {
  readonly ok: boolean;
  readonly text: string;
}

const REFUSALS: Record<Flaw, string> = {
  empty: 'That file is empty.',
  torn: 'That backup is cut short or damaged. Try another copy of it.',
  altered: 'That backup has been edited, and can no longer be read. Try the file as it was exported.',
  foreign: 'That file is not a Fourfold backup.',
  newer: 'That backup comes from a newer version of Fourfold. Update, then import it again.',
  'too-large': 'That file is over 5 MB, which is too large to be a Fourfold backup.',
  'too-many': 'That file holds far more records than any Fourfold backup.',
};

const refusal = (reason: string): Outcome => ({ ok: false, text: `${reason} Nothing was changed.` });

/** Only records that sync are exported, so no password ever is. */
export const exportBackup = async (ports: Ports): Promise<string> => toFile(await transact(ports, sharedIn));

/** Merges a backup in, like any other copy. Never rejects. */
export async function importBackup(ports: Ports, file: Blob): Promise<Outcome> {
  if (file.size > MOST_FILE_BYTES) return refusal(REFUSALS['too-large']);
  try {
    const content = fromFile(new Uint8Array(await file.arrayBuffer()));
    if ('flaw' in content) return refusal(REFUSALS[content.flaw]);
    return await transact(ports, (records) => {
      const before = tally(records);
      const skipped = mergeInto(records, content.records, ports.now());
      return { ok: true, text: describeImport(before, tally(records), skipped) };
    });
  } catch (error) {
    return refusal(`The backup could not be imported (${causeOf(error)}).`);
  }
}
