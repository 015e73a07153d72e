import { cpus } from 'node:os';
import { dealPosition } from '@/lib/rules/dealing';
import type { Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { solve, type Answer } from '@/lib/solver/solve';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { positionAfter, POSITIONS } from '@/tests/cases';
import { readGamesAndFlags } from './flags';
import { mapWithProgress } from './progress';
import { firstDeals, median, percent, printTable } from './report';

const USAGE = `Usage: npm run bench:solver -- [GAME…] [--deals N] [--ms N]

Measures the solver against its targets, which are for the defaults. Fails if a verdict is wrong.

  --deals N   solve deals 1 to N of each game (default 1000)
  --ms N      milliseconds of processor time for each position (default 1000)
  --help      show this`;

const FOR_A_RELATIVE = { decided: 0.95, moves: 160 };
const TARGETS: Partial<Record<VariantId, typeof FOR_A_RELATIVE>> = {
  'four-seasons': { decided: 0.92, moves: 160 },
  'four-leaf-clovers': { decided: 0.72, moves: 85 },
};
const MEDIAN_MS = 20;
const MOST_MB = 256;

const { variants, deals, ms } = readGamesAndFlags(USAGE, { deals: 1000, ms: 1000 });
const rows = [['Measure', 'Target', 'Measured', 'Met']];

function report(measure: string, target: string, measured: string, met: boolean): void {
  rows.push([measure, target, measured, met ? 'yes' : 'NO']);
}

/** Processor time, which other programs on the machine distort less than the time of day. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(id: VariantId, position: Position): Answer & { took: number } {
  const start = now();
  return { ...solve(id, position, { time: { ms, now } }), took: now() - start };
}

/** Four Seasons deal 1 is undecided at any budget, so it fills the memory. The clock is the hook to watch it. */
function measureMemory(): void {
  let peak = 0;
  const watch = (): number => {
    const { arrayBuffers, heapUsed } = process.memoryUsage();
    peak = Math.max(peak, (arrayBuffers + heapUsed) / 2 ** 20);
    return 0;
  };
  solve('four-seasons', dealPosition(VARIANTS['four-seasons'], 1), { time: { ms: Infinity, now: watch } });
  report('Memory, with no time limit', `≤ ${MOST_MB} MB`, `${peak.toFixed(0)} MB`, peak <= MOST_MB);
}

function measureDeals(id: VariantId): void {
  const name = gameName(id);
  const target = TARGETS[id] ?? FOR_A_RELATIVE;
  const answers = mapWithProgress(id, firstDeals(deals), (deal) =>
    timed(id, dealPosition(VARIANTS[id], deal)),
  );
  const decided = answers.filter(({ verdict }) => verdict !== 'unknown').length / deals;
  const took = median(answers.map(({ took }) => took));
  const moves = median(answers.flatMap((answer) => ('moves' in answer ? [answer.moves.length] : [])));
  report(`${name}, decided`, `≥ ${percent(target.decided)}`, percent(decided), decided >= target.decided);
  report(`${name}, median time`, `< ${MEDIAN_MS} ms`, `${took.toFixed(1)} ms`, took < MEDIAN_MS);
  report(`${name}, median line`, `≤ ${target.moves} moves`, `${moves ?? 'no'} moves`, moves <= target.moves);
}

function measureCases(): void {
  const pairs = mapWithProgress('reference positions', POSITIONS, (known) => [
    known.verdict,
    timed(known.game, positionAfter(known)).verdict,
  ]);
  const [theirs, ours] = [0, 1].map((side) => pairs.filter((pair) => pair[side] !== 'unknown').length);
  const wrong = pairs.filter((pair) => !pair.includes('unknown') && pair[0] !== pair[1]).length;
  report('Reference positions, decided', `≥ ${theirs}`, `${ours} of ${pairs.length}`, ours >= theirs);
  report('Reference positions, disagreements', '0', `${wrong}`, wrong === 0);
  if (wrong > 0) process.exitCode = 1;
}

measureMemory();
variants.forEach(measureDeals);
measureCases();
console.log(`Solver: ${deals} deals, ${ms} ms each; Node ${process.versions.node} on ${cpus()[0]?.model}\n`);
printTable(rows);
