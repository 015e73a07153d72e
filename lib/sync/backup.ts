import { keepsakesIn, mergeKeepsakes } from '@/lib/progress/merge/keepsakes';
import { mergeInto, offer } from '@/lib/progress/merge/merge';
import type { Ports } from '@/lib/progress/records/ports';
import { causeOf } from '@/lib/progress/records/values';
import { screenLinks } from '@/lib/progress/shortcuts/screen';
import { summarise, tally, type ImportSummary } from './import-summary';
import { fromFile, MOST_FILE_BYTES, toFile, type Flaw } from './progress-file';
import { fromText, toText, type TextFlaw } from './progress-text';
import { transact } from './reconcile';

export type ImportOutcome =
  { summary: ImportSummary } | { flaw: Flaw } | { textFlaw: TextFlaw } | { failure: string };

/** It holds games and the records that sync, so never a password. */
export const exportBackup = (ports: Ports): Promise<string> =>
  transact(ports, (records) => toFile(offer(records), keepsakesIn(records)));

export const exportText = async (ports: Ports): Promise<string> => toText(await exportBackup(ports));

async function merge(ports: Ports, file: Uint8Array, route: 'backup' | 'paste'): Promise<ImportOutcome> {
  const content = fromFile(file);
  if ('flaw' in content) return content;
  const { passed, refused } = screenLinks(content.records);
  return transact(ports, (records) => {
    const before = tally(records);
    const { damaged, newer } = mergeInto(records, passed, route, ports.now());
    const unused = { damaged: damaged + mergeKeepsakes(records, content.keepsakes), newer };
    return { summary: summarise(before, tally(records), unused, refused) };
  });
}

/** Merges a backup in, like any other copy. Never rejects. */
export async function importBackup(ports: Ports, file: Blob): Promise<ImportOutcome> {
  if (file.size > MOST_FILE_BYTES) return { flaw: 'too-large' };
  try {
    return await merge(ports, new Uint8Array(await file.arrayBuffer()), 'backup');
  } catch (error) {
    return { failure: causeOf(error) };
  }
}

/** The same for copied progress, or for the contents of a backup. Never rejects. */
export async function importText(ports: Ports, text: string): Promise<ImportOutcome> {
  const found = /^\s*\{\s*"fourfold"/.test(text)
    ? { file: new TextEncoder().encode(text) }
    : await fromText(text);
  if ('flaw' in found) return { textFlaw: found.flaw };
  return merge(ports, found.file, 'paste').catch((error: unknown) => ({ failure: causeOf(error) }));
}
