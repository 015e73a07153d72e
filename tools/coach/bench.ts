import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { gradedDeals } from '@/lib/deals/pick';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { isLearnt } from '@/lib/solver/coach/coach';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { readGamesAndFlags } from '@/tools/solver/flags';
import { firstDeals, median, percent, printTable, shareWithInterval } from '@/tools/solver/report';
import { bandsOf } from './calibration';
import { habitsIn } from './habits';
import { modelFile, readModel } from './models';
import { Pair } from './pair';

const USAGE = `Usage: npm run bench:coach -- [GAME…] [--deals N] [--easy N]

Measures the coach in the games that are named, or in all that it has learnt: its wins, how honest its chances are, the length of its games, its
speed, its habits, and how often a hint has to look at the stock.

  --deals N   play deals 1 to N, which training never sees (default 2000)
  --easy N    follow hints through the first N Easy deals (default 200)
  --help      show this`;

const { variants, deals, easy } = readGamesAndFlags(USAGE, { deals: 2000, easy: 200 });
const pair = new Pair();

async function measure(variant: VariantId): Promise<void> {
  const task = { variant, model: readModel(variant) };
  const games = (await pair.overDeals(variant, 'play', { ...task, deals: firstDeals(deals) })).flat();
  const easyDeals = gradedDeals(variant, 'easy').slice(0, easy);
  const hinted = (await pair.overDeals('hints', 'followHints', { ...task, deals: easyDeals })).flat();
  const wins = games.filter(({ won }) => won);
  const times = games.flatMap(({ decisions }) => decisions.map(({ ms }) => ms)).sort((a, b) => a - b);
  const bands = bandsOf(games);
  const error = bands.reduce((sum, { said, won }) => sum + Math.abs(said - won), 0) / bands.length;
  const [hints, peeks] = (['hints', 'peeks'] as const).map((kind) =>
    hinted.reduce((sum, game) => sum + game[kind], 0),
  );
  printTable([
    [gameName(variant), 'Measured'],
    [`Wins, deals 1–${deals.toLocaleString('en')}`, shareWithInterval(wins.length, games.length)],
    ['Median win', `${median(wins.map(({ moves }) => moves.length))} moves`],
    ['Mean error of its chances, over the bands', `${(100 * error).toFixed(1)} points`],
    ['Median decision', `${median(times).toFixed(1)} ms`],
    ['99 in 100 decisions take less than', `${times[Math.floor(0.99 * times.length)].toFixed(0)} ms`],
    ['Weights', `${(statSync(modelFile(variant)).size / 1000).toFixed(0)} kB`],
    ['Easy deals won by following hints', `${hinted.filter(({ won }) => won).length} of ${hinted.length}`],
    [
      'Those in which no hint looked at the stock',
      percent(hinted.filter((game) => !game.peeks).length / hinted.length),
    ],
    [
      'Hints that looked at the stock',
      `${peeks} of ${hints.toLocaleString('en')} (${percent(peeks / hints)})`,
    ],
  ]);
  printTable([
    ['Band', 'Decisions', 'It said', 'It won'],
    ...bands.map(({ name, count, said, won }) => [
      name,
      count.toLocaleString('en'),
      percent(said),
      percent(won),
    ]),
  ]);
  printTable(habitsIn(VARIANTS[variant], games));
}

console.log(`Coach: Node ${process.versions.node} on ${cpus()[0]?.model}\n`);
for (const variant of variants.filter(isLearnt)) await measure(variant);
pair.end();
