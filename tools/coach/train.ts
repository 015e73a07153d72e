import { mainGameOf } from '@/lib/rules/variants';
import { isLearnt } from '@/lib/solver/coach/coach';
import { readGamesAndFlags } from '@/tools/solver/flags';
import { readModel, writeModel } from './models';
import { Pair } from './pair';
import { calibrate, fromAnotherGame, fromNothing, learn } from './training';

const USAGE = `Usage: npm run train -- [GAME…] [--games N] [--wins N] [--checks N] [--seed N]

Teaches the coach the games that are named, or else each game that has a stock, and writes their models to
lib/solver/coach/models. The same code and flags give the same files.

  --games N    games of practice at Four Seasons, which is learnt from nothing (default 300000)
  --wins N     a relative starts from that model, and practises until it has won this many (default 40000)
  --checks N   games played in earnest, to fit its chances to (default 1000)
  --seed N     for the first weights and the choice of deals (default 1)
  --help       show this`;

const { variants, games, wins, checks, seed } = readGamesAndFlags(USAGE, {
  games: 300_000,
  wins: 40_000,
  checks: 1000,
  seed: 1,
});
const pair = new Pair();
for (const variant of variants.filter(isLearnt)) {
  const main = mainGameOf(variant);
  const schooling = variant === main ? fromNothing(games) : fromAnotherGame(readModel(main), wins);
  writeModel(variant, await calibrate(pair, variant, await learn(pair, variant, schooling, seed), checks));
}
pair.end();
