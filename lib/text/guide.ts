import type { Lesson } from '@/lib/board/guide';
import { baseRank } from '@/lib/rules/foundations';
import { topCard, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { isMain, type VariantId } from '@/lib/rules/variants';
import { t } from './catalogue';
import { buildingOf } from './names';

export function describeLesson(variant: Variant<VariantId>, position: Position, lesson: Lesson): string {
  const { id } = variant;
  // Whoever has found a relative has met Four Seasons, and needs only the difference.
  if (lesson.topic === 'goal' && !isMain(id)) return t(`game.${id}.differs`);
  if (lesson.topic === 'goal')
    return t(`guide.goal.${variant.foundations.suits}`, { rank: baseRank(variant, position) });
  const {
    topic,
    move: [from, to],
  } = lesson;
  if (topic === 'draw' || topic === 'space') return t(`guide.${topic}`);
  const card = topCard(position, from)!;
  if (topic === 'foundation') return t('guide.foundation', { card });
  return t(`guide.builds-${buildingOf(variant)}`, { card, onto: topCard(position, to)! });
}
