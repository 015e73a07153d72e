import { LONGEST, MOST_SHORTCUTS, type ShortcutProblem } from '@/lib/progress';
import { sentences, t } from './catalogue';

export function describeShortcutProblem(problem: ShortcutProblem): string {
  if (problem === 'full') return t('shortcuts.problem.full', { most: MOST_SHORTCUTS });
  if (problem === 'long-name') return t('shortcuts.problem.long-name', { most: LONGEST.name });
  if (problem === 'long-address') return t('shortcuts.problem.long-address', { most: LONGEST.address });
  return t(`shortcuts.problem.${problem}`);
}

export const describeLeftOut = (problems: readonly ShortcutProblem[]): string =>
  sentences(
    t('shortcuts.left-out', { count: problems.length }),
    ...[...new Set(problems)].map(describeShortcutProblem),
  );
