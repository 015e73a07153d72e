import { averageTime, type Group, type Stats } from '@/lib/progress';
import { t } from './catalogue';
import { formatNumber, formatTimeIfAny, NO_FIGURE } from './format';

export const groupName = (group: Group): string =>
  t(group === 'daily' ? 'summary.daily' : group === 'earlier' ? 'stats.earlier' : `difficulty.${group}`);

/** One game's figures, in the order in which they are shown. */
export function figuresOf(stats: Stats): { name: string; label: string; figure: string }[] {
  const { grouped } = stats;
  const isHelpKnown = grouped.won > 0 || stats.won === 0;
  const figures = {
    played: stats.played,
    won: stats.won,
    streak: stats.currentStreak,
    'best-streak': stats.bestStreak,
    'won-unaided': isHelpKnown ? grouped.won - grouped.helped : NO_FIGURE,
    'won-helped': isHelpKnown ? grouped.helped : NO_FIGURE,
    'best-time': formatTimeIfAny(stats.bestTime),
    'average-time': formatTimeIfAny(averageTime(grouped)),
    'fewest-moves': stats.fewestMoves ?? NO_FIGURE,
  };
  return (Object.keys(figures) as (keyof typeof figures)[]).map((name) => ({
    name,
    label: t(`stats.${name}`),
    figure: typeof figures[name] === 'number' ? formatNumber(figures[name]) : figures[name],
  }));
}
