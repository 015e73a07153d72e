import type { Lesson } from '@/lib/board/guide';
import { baseRank } from '@/lib/rules/foundations';
import { topCard, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { t } from './catalogue';
import { cardName, rankName } from './names';

export function describeLesson(variant: Variant, position: Position, lesson: Lesson): string {
  if (lesson.topic === 'goal')
    return t(`guide.goal.${variant.foundations.suits}`, { rank: rankName(baseRank(variant, position)) });
  const {
    topic,
    move: [from, to],
  } = lesson;
  if (topic === 'draw' || topic === 'space') return t(`guide.${topic}`);
  const card = cardName(topCard(position, from)!);
  if (topic === 'foundation') return t('guide.foundation', { card });
  return t(`guide.builds-${variant.building.direction}`, { card, onto: cardName(topCard(position, to)!) });
}
