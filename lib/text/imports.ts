import type { ImportOutcome } from '@/lib/sync/backup';
import type { ImportSummary } from '@/lib/sync/import-summary';
import { sentences, t } from './catalogue';
import { listOf } from './format';
import { describeLeftOut } from './shortcuts';

function describeSummary({ added, changed, wasReset, unused, leftOut }: ImportSummary): string {
  const things = (Object.keys(added) as (keyof typeof added)[])
    .filter((name) => added[name] > 0)
    .map((name) => t(`import.added.${name}`, { count: added[name] }));
  return sentences(
    things.length > 0
      ? t('import.added', { things: listOf(things) })
      : leftOut.length === 0 && t(changed ? 'import.no-new-games' : 'import.nothing-new'),
    wasReset && t('import.reset'),
    leftOut.length > 0 && describeLeftOut(leftOut),
    unused.damaged > 0 && t('import.damaged', { count: unused.damaged }),
    unused.newer > 0 && t('import.newer', { count: unused.newer }),
  );
}

/** What to tell the player, and whether it is good news. */
export interface Report {
  ok: boolean;
  text: string;
}

export function describeImport(outcome: ImportOutcome): Report {
  if ('summary' in outcome) return { ok: true, text: describeSummary(outcome.summary) };
  const refused = (cause: string): Report => ({ ok: false, text: sentences(cause, t('import.unchanged')) });
  if ('flaw' in outcome) return refused(t(`backup.flaw.${outcome.flaw}`));
  if ('textFlaw' in outcome) return refused(t(`paste.flaw.${outcome.textFlaw}`));
  return refused(t('import.failed', { cause: outcome.failure }));
}
