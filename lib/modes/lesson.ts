import { LESSONS, lessonStart } from '@/lib/deals/lessons';
import { newGame, type Game } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { mainGameOf, type MainId } from '@/lib/rules/variants';
import type { Mode } from './mode';

export const lessonGame = (variant: MainId, lesson: number): Game =>
  newGame({ variant, ...lessonStart(variant, lesson), lesson }, MANUAL);

/** A tiny hand that teaches one rule. It counts for nothing, and plays the same under any settings. */
export const LESSON: Mode = {
  countsLeaving: false,
  automation: ({ variant, lesson }) =>
    LESSONS[mainGameOf(variant)][lesson! - 1].isByHand ? MANUAL : { autoMove: 'safe', autoFinish: false },
  score: () => [],
};
