import { causeOf, type Ports, type Slot } from '@/lib/progress';
import * as exchange from '@/lib/progress/exchange';
import { changesBetween, transact, type Backup, type Changes } from '@/lib/progress/exchange';
import { fromFile, toFile, type Flaw } from './progress-file';
import { fromText, toText, type TextFlaw } from './progress-text';

export interface Imported {
  changes: Changes;
  unused: { damaged: number; newer: number };
  /** What it holds that has been reset or removed here since, and a way to bring that back. */
  lost?: { played: number; shortcuts: number; restore: () => Promise<ImportOutcome> };
  /** Where its game now is, if that should come to the table. */
  slot?: Slot;
}

export type ImportOutcome = Imported | { flaw: Flaw } | { textFlaw: TextFlaw } | { failure: string };

/** It holds games and the records that sync, so never a password. */
export const exportBackup = (ports: Ports): Promise<string> =>
  transact(ports, (records) => toFile(exchange.backupOf(records)));

export const exportText = async (ports: Ports): Promise<string> => toText(await exportBackup(ports));

const failed = (error: unknown): ImportOutcome => ({ failure: causeOf(error) });

async function merge(ports: Ports, backup: Backup, route: 'backup' | 'paste'): Promise<Imported> {
  const moment = { now: ports.now(), random: ports.random() };
  const { progress, unused, refused } = exchange.openBackup(backup, moment.now);
  const restore = (): Promise<ImportOutcome> =>
    transact(ports, (records) => {
      const before = records.copy();
      exchange.restoreBackup(records, progress, { ...moment, now: ports.now() });
      return { changes: changesBetween(before, records), unused: { damaged: 0, newer: 0 } };
    }).catch(failed);

  return transact(ports, (records) => {
    const before = records.copy();
    exchange.mergeBackup(records, progress, route, moment.now);
    const slot = route === 'paste' ? exchange.showGameOf(records, progress) : undefined;
    const changes = changesBetween(before, records);
    changes.leftOut.unshift(...refused);
    const trial = records.copy();
    exchange.restoreBackup(trial, progress, moment);
    const { played, shortcuts } = changesBetween(records, trial).added;
    return { changes, unused, slot, ...(played + shortcuts > 0 && { lost: { played, shortcuts, restore } }) };
  });
}

/** Merges the text of a backup in, like any other copy. Never rejects. */
export async function importBackup(
  ports: Ports,
  text: string,
  route: 'backup' | 'paste' = 'backup',
): Promise<ImportOutcome> {
  const backup = fromFile(text);
  return 'flaw' in backup ? backup : merge(ports, backup, route).catch(failed);
}

/** The same for copied progress, or for the contents of a backup. Never rejects. */
export async function importText(ports: Ports, text: string): Promise<ImportOutcome> {
  const found = /^\s*\{\s*"fourfold"/.test(text) ? { file: text } : await fromText(text);
  return 'flaw' in found ? { textFlaw: found.flaw } : importBackup(ports, found.file, 'paste');
}
