import { averageTime, type Group, type Stats } from '@/lib/progress';
import { t } from './catalogue';
import { formatNumber, formatPercent, formatTime } from './format';

export const groupName = (group: Group): string =>
  t(group === 'daily' ? 'summary.daily' : group === 'earlier' ? 'stats.earlier' : `difficulty.${group}`);

export interface Figure {
  name: string;
  label: string;
  figure: string;
}

/** One game's figures, in the order in which they are shown. Those that nothing has set yet are left out. */
export function figuresOf(stats: Stats): Figure[] {
  const { grouped, played, won, bestTime } = stats;
  const average = averageTime(grouped);
  const figures = {
    played,
    won,
    streak: stats.currentStreak,
    'win-rate': played > 0 && formatPercent(stats.winRate),
    'won-unaided': grouped.won > 0 && grouped.won - grouped.helped,
    'best-streak': played > 0 && stats.bestStreak,
    'best-time': bestTime !== undefined && formatTime(bestTime),
    'average-time': average !== undefined && formatTime(average),
    'fewest-moves': stats.fewestMoves ?? false,
  } as const;
  return (Object.keys(figures) as (keyof typeof figures)[]).flatMap((name) => {
    const figure = figures[name];
    if (figure === false) return [];
    return {
      name,
      label: t(`stats.${name}`),
      figure: typeof figure === 'number' ? formatNumber(figure) : figure,
    };
  });
}

export const quickFiguresOf = (
  { cleared, inPar }: { cleared: number; inPar: number },
  level: number,
): Figure[] => [
  { name: 'hands-cleared', label: t('stats.hands-cleared'), figure: formatNumber(cleared) },
  { name: 'hands-in-par', label: t('stats.hands-in-par'), figure: formatNumber(inPar) },
  { name: 'level', label: t('quick.level.title'), figure: formatNumber(level) },
];
