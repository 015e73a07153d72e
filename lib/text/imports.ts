import type { Imported, ImportOutcome } from '@/lib/sync/backup';
import { sentences, t } from './catalogue';
import { listOf } from './format';
import { describeLeftOut } from './shortcuts';

type Thing = keyof (Imported['changes']['added'] & Imported['changes']['updated']);

/** A sentence that lists whatever there is any of. */
function listing(
  key: 'added' | 'updated' | 'removed' | 'lost',
  counts: Partial<Record<Thing, number>>,
): string | false {
  const things = (Object.entries(counts) as [Thing, number][])
    .filter(([, count]) => count > 0)
    .map(([name, count]) => t(`import.thing.${name}`, { count }));
  return things.length > 0 && t(`import.${key}`, { things: listOf(things) });
}

function describeChanges({ changes, unused, lost, hasBroken }: Imported): string {
  const { added, updated, removedShortcuts, wasReset, isAny, leftOut } = changes;
  const news = sentences(
    listing('added', added),
    listing('updated', updated),
    listing('removed', { shortcuts: removedShortcuts }),
    wasReset && t('import.reset'),
    leftOut.length > 0 && describeLeftOut(leftOut),
    lost && listing('lost', { played: lost.played, shortcuts: lost.shortcuts }),
  );
  return sentences(
    news || t(isAny || unused.damaged > 0 ? 'import.no-new-games' : 'import.nothing-new'),
    hasBroken && t('import.broken'),
    unused.damaged > 0 && t('import.damaged', { count: unused.damaged }),
    unused.newer > 0 && t('import.newer', { count: unused.newer }),
  );
}

/** What to tell the player, and whether it is good news. */
export interface Report {
  ok: boolean;
  text: string;
  /** Brings back what the text offers to. */
  restore?: () => Promise<ImportOutcome>;
}

export function describeImport(outcome: ImportOutcome): Report {
  if ('changes' in outcome)
    return { ok: true, text: describeChanges(outcome), restore: outcome.lost?.restore };
  const refused = (cause: string): Report => ({ ok: false, text: sentences(cause, t('import.unchanged')) });
  if ('flaw' in outcome) return refused(t(`backup.flaw.${outcome.flaw}`));
  if ('textFlaw' in outcome) return refused(t(`paste.flaw.${outcome.textFlaw}`));
  return refused(t('import.failed', { cause: outcome.failure }));
}
