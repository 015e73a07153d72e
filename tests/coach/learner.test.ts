import { expect, test } from 'vitest';
import { VARIANTS } from '@/lib/rules/variants';
import { Features } from '@/lib/solver/coach/features';
import { Network, UNITS } from '@/lib/solver/coach/network';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { Learner, randomWeights } from '@/tools/coach/learner';
import { seededRandom } from '@/tools/solver/random';
import { opening } from '@/tests/solver/support';

/** Deals that an untrained network wins and loses. */
const WON = { game: 'simplicity', deal: 1, wins: 1 };
const LOST = { game: 'four-seasons', deal: 1, wins: 0 };
/** Steps are then so short that none changes what the next one sees. */
const ALMOST_DONE = 0.999999;
const NO_SLIPS = () => 0.99;

const untrained = () => randomWeights(seededRandom(1));
const startOf = ({ game, deal }) => new FastPosition(puzzleOf(VARIANTS[game], opening(game, deal)));
const judge = (weights, deal) => new Network(weights).judge(startOf(deal));

function afterGame({ game, deal, wins }, done, weights, random = NO_SLIPS) {
  expect(new Learner(VARIANTS[game], weights).practise([deal], done, random)).toBe(wins);
  return weights;
}

/** Every position is an even chance, so that only the game's result can teach anything. */
const blank = () => ({ ...untrained(), rows: untrained().rows.fill(0) });
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const ofUnit = ({ rows }, unit) => rows.filter((_, at) => at % UNITS === unit);

test.each([
  ['win', WON, 1],
  ['loss', LOST, -1],
])('a %s moves the chance its own way, through the rows and through the outputs', (_, deal, way) => {
  // Every unit is a little above zero, so that all of them learn.
  const fresh = () => ({ ...untrained(), rows: untrained().rows.fill(0.0001) });
  const [before, { rows, outputs }] = [fresh(), afterGame(deal, ALMOST_DONE, fresh())];
  for (const learnt of [{ rows }, { outputs }])
    expect(Math.sign(judge({ ...before, ...learnt }, deal) - judge(before, deal))).toBe(way);
  const ways = [...before.outputs.keys()].map((unit) =>
    Math.sign(total(ofUnit({ rows }, unit)) - total(ofUnit(before, unit))),
  );
  expect(ways).toEqual([...before.outputs].map((output) => way * Math.sign(output)));
});

test('a unit that is cut off learns nothing, and the first is never cut off', () => {
  const fresh = () => ({ ...untrained(), rows: untrained().rows.fill(-0.01) });
  const [before, after] = [fresh(), afterGame(LOST, 0.5, fresh())];
  const hasLearnt = (unit) => [
    after.outputs[unit] !== before.outputs[unit],
    total(ofUnit(after, unit)) !== total(ofUnit(before, unit)),
  ];
  expect([0, 1].map(hasLearnt)).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('the result bears on the end of a game, and hardly at all on its deal', () => {
  const changes = ofUnit(afterGame(LOST, ALMOST_DONE, blank()), 0).map(Math.abs);
  const features = new Features();
  features.describe(startOf(LOST));
  const atTheDeal = [...features.list.slice(0, features.count)].map((feature) => changes[feature]);
  expect(Math.min(...atTheDeal)).toBeLessThan(Math.max(...changes) / 10_000);
});

test('a loss after slips is not blamed on the positions before them', () => {
  // The first throw makes the game careless. Then each pair is a slip, and the plan that it picks.
  let throws = 0;
  const slipping = () => (throws++ % 2 === 0 ? 0.99 : 0.2);
  const [careful, careless] = [NO_SLIPS, slipping].map((random) =>
    total(ofUnit(afterGame(LOST, ALMOST_DONE, blank(), random), 0)),
  );
  expect(careless / careful).toBeLessThan(0.5);
});

test('once a feature is known to be common, it takes shorter strides', () => {
  const weights = blank();
  const learner = new Learner(VARIANTS[LOST.game], weights);
  const [first, second] = [1, 2].map(() => {
    weights.rows.fill(0);
    learner.practise([LOST.deal], ALMOST_DONE, NO_SLIPS);
    return ofUnit(weights, 0);
  });
  const common = first.indexOf(Math.min(...first));
  expect(second[common] / first[common]).toBeLessThan(0.5);
});

test('steps shrink to nothing as training ends, and at its start a loss is softened by the cards played', () => {
  const [atTheStart, early, late, atTheEnd] = [0, 0.02, 0.9, 1].map((done) =>
    total(ofUnit(afterGame(LOST, done, blank()), 0)),
  );
  expect(atTheStart).toBeGreaterThan(early);
  expect(early).toBeLessThan(late);
  expect(atTheEnd).toBe(0);
});
