import { causeOf, sum, type Ports, type Slot } from '@/lib/progress';
import * as exchange from '@/lib/progress/exchange';
import { changesBetween, transact, type Backup, type Changes } from '@/lib/progress/exchange';
import { fromFile, toFile, type Flaw } from './progress-file';
import { fromText, toText, type TextFlaw } from './progress-text';

export interface Imported {
  changes: Changes;
  unused: { damaged: number; newer: number };
  /** What it holds that has been reset or removed here since, and a way to bring that back. */
  lost?: { played: number; shortcuts: number; restore: () => Promise<ImportOutcome> };
  /** Whether the text also held a copy that could not be read. */
  hasBroken?: boolean;
  /** Where its game now is, if that should come to the table. */
  slot?: Slot;
}

export type ImportOutcome = Imported | { flaw: Flaw } | { textFlaw: TextFlaw } | { failure: string };

/** It holds games and the records that sync, so never a password. */
export const exportBackup = (ports: Ports): Promise<string> =>
  transact(ports, (records) => toFile(exchange.backupOf(records)));

export const exportText = async (ports: Ports): Promise<string> => toText(await exportBackup(ports));

const failed = (error: unknown): ImportOutcome => ({ failure: causeOf(error) });

async function merge(ports: Ports, backups: Backup[], route: 'backup' | 'paste'): Promise<Imported> {
  const moment = { now: ports.now(), random: ports.random() };
  const opened = backups.map((backup) => exchange.openBackup(backup, moment.now));
  const count = (kind: keyof Imported['unused']): number => sum(opened.map(({ unused }) => unused[kind]));
  const unused = { damaged: count('damaged'), newer: count('newer') };
  const restore = (): Promise<ImportOutcome> =>
    transact(ports, (records) => {
      const before = records.copy();
      for (const { progress } of opened)
        exchange.restoreBackup(records, progress, { ...moment, now: ports.now() });
      return { changes: changesBetween(before, records), unused: { damaged: 0, newer: 0 } };
    }).catch(failed);

  return transact(ports, (records) => {
    const before = records.copy();
    for (const { progress } of opened) exchange.mergeBackup(records, progress, route, moment.now);
    // A mail has its latest words at the top.
    const slot = route === 'paste' ? exchange.showGameOf(records, opened[0].progress) : undefined;
    const changes = changesBetween(before, records);
    changes.leftOut.unshift(...opened.flatMap(({ refused }) => refused));

    const trial = records.copy();
    for (const { progress } of opened) exchange.restoreBackup(trial, progress, moment);
    const { played, shortcuts } = changesBetween(records, trial).added;
    return { changes, unused, slot, ...(played + shortcuts > 0 && { lost: { played, shortcuts, restore } }) };
  });
}

/** Merges the text of a backup in, like any other copy. Never rejects. */
export async function importBackup(ports: Ports, text: string): Promise<ImportOutcome> {
  const backup = fromFile(text);
  return 'flaw' in backup ? backup : merge(ports, [backup], 'backup').catch(failed);
}

/** The same for copied progress, or for the contents of a backup. Never rejects. */
export async function importText(ports: Ports, text: string): Promise<ImportOutcome> {
  const found = await fromText(text);
  if ('flaw' in found) return { textFlaw: found.flaw };
  const read = found.files.map(fromFile);
  const backups = read.filter((each) => 'records' in each);
  return (
    read.find((each) => 'flaw' in each) ??
    merge(ports, backups, 'paste').then((imported) => ({ ...imported, hasBroken: found.hasBroken }), failed)
  );
}
