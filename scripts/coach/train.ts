import { VARIANT_IDS } from '@/lib/rules/variants';
import { isLearnt } from '@/lib/solver/coach/coach';
import { readFlags } from '@/scripts/solver/flags';
import { writeModel } from './models';
import { Pair } from './pair';
import { calibrate, learn } from './training';

const USAGE = `Usage: npm run train -- [--games N] [--checks N] [--seed N]

Teaches the coach each game that has a stock, and writes its model to lib/solver/coach/models. The same code and
flags give the same file.

  --games N    games of practice (default 300000)
  --checks N   games played in earnest, to fit its chances to (default 1000)
  --seed N     for the first weights and the choice of deals (default 1)
  --help       show this`;

const { games, checks, seed } = readFlags(USAGE, { games: 300_000, checks: 1000, seed: 1 });
const pair = new Pair();
for (const variant of VARIANT_IDS.filter(isLearnt)) {
  writeModel(variant, await calibrate(pair, variant, await learn(pair, variant, games, seed), checks));
}
pair.end();
