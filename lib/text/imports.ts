import type { ImportOutcome } from '@/lib/sync/backup';
import type { ImportSummary } from '@/lib/sync/import-summary';
import { listOf, sentences, t } from './catalogue';

function describeSummary({ added, changed, wasReset, skipped }: ImportSummary): string {
  const things = (Object.keys(added) as (keyof typeof added)[])
    .filter((name) => added[name] > 0)
    .map((name) => t(`import.added.${name}`, { count: added[name] }));
  return sentences(
    things.length > 0
      ? t('import.added', { things: listOf(things) })
      : t(changed ? 'import.no-new-games' : 'import.nothing-new'),
    wasReset && t('import.reset'),
    skipped.damaged > 0 && t('import.damaged', { count: skipped.damaged }),
    skipped.newer > 0 && t('import.newer', { count: skipped.newer }),
  );
}

export function describeImport(outcome: ImportOutcome): string {
  if ('summary' in outcome) return describeSummary(outcome.summary);
  return sentences(
    'flaw' in outcome
      ? t(`backup.flaw.${outcome.flaw}`)
      : t('backup.import-failed', { cause: outcome.failure }),
    t('import.unchanged'),
  );
}
