import type { Move } from '@/lib/rules/position';
import { NO_CARD } from './fast-position';
import { ANY_PILE, cardOf, DRAW, Rehearsal, SPACE, step, targetOf, toPlan, type Plan } from './plan';
import type { Puzzle } from './puzzle';

/** Bounds the work on a freakishly long line, in steps rehearsed. An ordinary line needs a twentieth of it. */
const MOST_WORK = 3_000_000;

/** Changes to one step that often make others needless. */
function* stepEdits({ steps, order }: Plan, at: number): Generator<Plan> {
  if (steps[at] === DRAW) return;
  const card = cardOf(steps[at]);
  yield { steps: steps.toSpliced(at, 1), order };
  for (let pile = 0; pile < 3; pile++) yield { steps: steps.with(at, step(card, ANY_PILE + pile)), order };
  const draw = steps.lastIndexOf(DRAW, at);
  if (targetOf(steps[at]) === SPACE && draw >= 0 && draw < at - 1) {
    yield { steps: steps.toSpliced(at, 0, DRAW).toSpliced(draw, 1), order };
  }
}

/** Where one foundation takes every suit, cards of one rank can trade turns. */
function* orderEdits({ steps, order }: Plan, at: number): Generator<Plan> {
  for (let other = at + 13; other < order.length && order[at] !== NO_CARD; other += 13) {
    if (order[other] >> 2 !== order[at] >> 2) continue;
    yield { steps, order: order.with(at, order[other]).with(other, order[at]) };
  }
}

/** Makes a winning line look purposeful, by keeping every small change after which it wins sooner. */
export function shorten(puzzle: Puzzle, line: readonly Move[], safe: boolean): Move[] {
  let plan = toPlan(puzzle, line);
  const rehearsal = new Rehearsal(puzzle, safe);
  let length = rehearsal.length(plan);
  plan = { ...plan, steps: rehearsal.stepsTaken() };
  let work = 0;

  function keepFirstGain(edits: Iterable<Plan>): void {
    for (const edit of edits) {
      work += edit.steps.length;
      if (work > MOST_WORK) return;
      const edited = rehearsal.length(edit);
      if (edited >= length) continue;
      length = edited;
      plan = { ...edit, steps: rehearsal.stepsTaken() };
      return;
    }
  }

  for (let before = Infinity; length < before;) {
    before = length;
    for (let at = 0; at < plan.steps.length; at++) keepFirstGain(stepEdits(plan, at));
    for (let at = 0; at < plan.order.length; at++) keepFirstGain(orderEdits(plan, at));
  }
  rehearsal.length(plan);
  return rehearsal.line();
}
