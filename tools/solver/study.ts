import { difficultiesOf, gradedDeals } from '@/lib/deals/pick';
import { dealPosition } from '@/lib/rules/dealing';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { Grader } from '@/lib/solver/players/grader';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { solve } from '@/lib/solver/solve';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { readGamesAndFlags } from './flags';
import { GAMES_A_DEAL, sightsFor } from './grading';
import { judgeWins } from './judge';
import { mapWithProgress } from './progress';
import { seededRandom } from './random';
import { firstDeals, percent, printTable, shareWithInterval } from './report';

const USAGE = `Usage: npm run study -- [GAME…] [--deals N] [--positions N] [--sample N]

Measures how many deals can be won, and how often simulated players win each grade. No clock is involved, so
the same code gives the same figures on any machine.

  --deals N       solve deals 1 to N of each game (default 5000)
  --positions N   give up on a deal after this many positions (default 2000000)
  --sample N      deals of each grade for the players (default 2000)
  --help          show this`;

const flags = readGamesAndFlags(USAGE, { deals: 5000, positions: 2_000_000, sample: 2000 });

function winnableRow(id: VariantId): string[] {
  const { deals, positions } = flags;
  const verdicts = mapWithProgress(
    `${id} deals`,
    firstDeals(deals),
    (deal) => solve(id, dealPosition(VARIANTS[id], deal), { positions }).verdict,
  );
  const counts = ['winnable', 'lost', 'unknown'].map((kind) => verdicts.filter((is) => is === kind).length);
  const bounds = [counts[0], deals - counts[1]].map((count) => shareWithInterval(count, deals));
  return [gameName(id), ...counts.map((count) => count.toLocaleString('en')), ...bounds];
}

function playersTable(id: VariantId): string[][] {
  const sights = [...new Set(sightsFor(id))];
  const rows = difficultiesOf(id).map((grade) => {
    const deals = grade === 'any' ? firstDeals(flags.sample) : gradedDeals(id, grade).slice(0, flags.sample);
    const results = mapWithProgress(`${id} ${grade}`, deals, (deal) => {
      const puzzle = puzzleOf(VARIANTS[id], dealPosition(VARIANTS[id], deal));
      // Fresh games: those that graded the deal would flatter the grade.
      const graders = sights.map(
        (sight) => new Grader(puzzle, sight, seededRandom(deal, GAMES_A_DEAL + sight)),
      );
      return [judgeWins({ variant: id, deal }), ...graders.map((grader) => grader.play() !== undefined)];
    });
    const [judge, ...graders] = results[0].map((_, player) => results.filter((won) => won[player]).length);
    return [
      grade,
      shareWithInterval(judge, deals.length),
      ...graders.map((won) => percent(won / deals.length)),
    ];
  });
  return [[gameName(id), 'Judge', ...sights.map((sight) => `Grader, ${sight} ahead`)], ...rows];
}

for (const id of flags.variants) printTable(playersTable(id));
printTable([['Game', 'Won', 'Lost', 'Unknown', 'At least', 'At most'], ...flags.variants.map(winnableRow)]);
