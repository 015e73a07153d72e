import type { Move, Position } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';
import { advise, type Course, type Request } from '@/lib/solver/coach/advise';
import type { Coach } from '@/lib/solver/coach/coach';
import type { View } from '@/lib/solver/coach/view';
import { weigh, type Weighing } from '@/lib/solver/coach/weigh';
import { inFewestMoves } from '@/lib/solver/par';
import { solve, type Answer, type SolveOptions } from '@/lib/solver/solve';

/** All that a page may ask. Only a question with a whole position tells the order of the stock. */
interface Questions {
  solve: { asks: { variant: VariantId; position: Position; ms: number }; gets: Answer };
  shortest: { asks: { variant: VariantId; position: Position; ms: number }; gets: Answer };
  advise: { asks: Request & { ms: number }; gets: Course | 'lost' };
  chance: { asks: { variant: VariantId; view: View }; gets: number };
  weigh: { asks: { variant: VariantId; view: View; moves: Move[] }; gets: Weighing[] };
}

export type Topic = keyof Questions;
export type Question<About extends Topic> = Questions[About]['asks'];
export type Reply<About extends Topic> = Questions[About]['gets'];

export interface Means {
  coachFor: (variant: VariantId) => Promise<Coach>;
  budgetOf: (ms: number) => SolveOptions;
}

type Answerers = { [About in Topic]: (question: Question<About>, means: Means) => Promise<Reply<About>> };

const ANSWERERS: Answerers = {
  solve: ({ variant, position, ms }, { budgetOf }) => Promise.resolve(solve(variant, position, budgetOf(ms))),
  shortest: ({ variant, position, ms }, { budgetOf }) =>
    Promise.resolve(inFewestMoves(variant, position, solve(variant, position, budgetOf(ms)))),
  advise: async (request, { coachFor, budgetOf }) =>
    advise(await coachFor(request.variant), request, (position, share) =>
      solve(request.variant, position, budgetOf(share * request.ms)),
    ),
  chance: async ({ variant, view }, { coachFor }) => (await coachFor(variant)).decide(view).chance,
  weigh: async ({ variant, view, moves }, { coachFor }) => weigh(await coachFor(variant), view, moves),
};

export const answer = <About extends Topic>(
  topic: About,
  question: Question<About>,
  means: Means,
): Promise<Reply<About>> => ANSWERERS[topic](question, means);
