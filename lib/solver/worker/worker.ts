import type { VariantId } from '@/lib/rules/variants';
import { Coach, isLearnt } from '@/lib/solver/coach/coach';
import { decodeModel } from '@/lib/solver/coach/model';
import { answer, type Means, type Question, type Topic } from './questions';

async function loadCoach(variant: VariantId): Promise<Coach> {
  if (!isLearnt(variant)) return new Coach(variant);
  const response = await fetch(new URL(`../coach/models/${variant}.bin`, import.meta.url));
  return new Coach(variant, decodeModel(await response.arrayBuffer()));
}

const coaches: Partial<Record<VariantId, Promise<Coach>>> = {};

const MEANS: Means = {
  coachFor: (variant) => (coaches[variant] ??= loadCoach(variant)),
  budgetOf: (ms) => ({ time: { ms, now: () => performance.now() } }),
};

addEventListener('message', ({ data: [topic, question] }: MessageEvent<[Topic, Question<Topic>]>) => {
  // Unlike a rejection, a reported error reaches the page.
  answer(topic, question, MEANS).then(
    (reply) => postMessage(reply),
    (error: unknown) => reportError(error),
  );
});
