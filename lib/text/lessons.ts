import { LESSON_COUNT, LESSONS, type Topic } from '@/lib/deals/lessons';
import type { Game } from '@/lib/game/game';
import { baseRank } from '@/lib/rules/foundations';
import { isMain, mainGameOf, VARIANTS } from '@/lib/rules/variants';
import { t } from './catalogue';

const topicOf = ({ variant, lesson }: Game): Topic => LESSONS[mainGameOf(variant)][lesson! - 1].topic;

export const lessonTitle = (lesson: number): string =>
  t('lesson.title', { number: lesson, count: LESSON_COUNT });

/** The rule that a lesson needs. */
export const describeLesson = (game: Game): string => t(`lesson.${topicOf(game)}`);

/** What else there is to know of that rule, once it has been used. */
export const describeLessonDone = (game: Game): string => t(`lesson.${topicOf(game)}.more`);

/** A game's one line for a first tab. Whoever has found a relative has met Four Seasons, and needs only the difference. */
export function describeGoal({ variant: id, position }: Game): string {
  if (!isMain(id)) return t(`game.${id}.differs`);
  return t(`lesson.goal.${VARIANTS[id].foundations.suits}`, { rank: baseRank(VARIANTS[id], position) });
}
