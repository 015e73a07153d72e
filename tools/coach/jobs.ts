// What each of a pair of processes can be asked to do. See pair.ts.
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { Coach } from '@/lib/solver/coach/coach';
import type { Model } from '@/lib/solver/coach/model';
import type { Weights } from '@/lib/solver/coach/network';
import { seededRandom } from '@/tools/solver/random';
import { followHints } from './follow-hints';
import { Learner, randomWeights } from './learner';
import { playDeal } from './play';

export interface Lesson {
  variant: VariantId;
  weights: Weights;
  deals: number[];
  /** The share of the training that is over. */
  done: number;
}

const onEachDeal =
  <Result>(play: (coach: Coach, deal: number) => Result) =>
  ({ variant, model, deals }: { variant: VariantId; model: Model; deals: number[] }): Result[] => {
    const coach = new Coach(variant, model);
    return deals.map((deal) => play(coach, deal));
  };

const learners: Partial<Record<VariantId, Learner>> = {};
const ownWeights = randomWeights(() => 0);

const JOBS = {
  practise({ variant, weights, deals, done }: Lesson): Weights & { wins: number } {
    ownWeights.rows.set(weights.rows);
    ownWeights.outputs.set(weights.outputs);
    const learner = (learners[variant] ??= new Learner(VARIANTS[variant], ownWeights));
    return { ...ownWeights, wins: learner.practise(deals, done, seededRandom(deals[0])) };
  },

  play: onEachDeal(playDeal),
  followHints: onEachDeal(followHints),
};

export type Jobs = typeof JOBS;

process.on('message', ({ name, task }: { name: keyof Jobs; task: never }) => process.send!(JOBS[name](task)));
