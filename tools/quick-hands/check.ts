import { loadHands, quickHand } from '@/lib/deals/quick-hands';
import { isFinished, type Game } from '@/lib/game/game';
import { isInPar } from '@/lib/game/par';
import { quickGame } from '@/lib/modes';
import { handsOf, LEVELS, type Level } from '@/lib/rules/quick';
import type { MainId } from '@/lib/rules/variants';
import { ParSearch } from '@/lib/solver/par';
import { readMainGames } from '@/tools/solver/flags';
import { playedByJudge } from '@/tools/solver/judge';
import { mapWithProgress } from '@/tools/solver/progress';
import { seededRandom } from '@/tools/solver/random';
import { median, percent, printTable } from '@/tools/solver/report';
import { appraise } from './appraise';
import { cardsLeft } from './endings';
import { hastyShare } from './hasty';

const USAGE = `Usage: npm run quick-hands:check -- [GAME…]

Plays every quick hand, and prints a table of each level. The hasty player set the levels, and plays here with
other dice. The judge, who follows a few rules of thumb, had no part in setting them.

  --help   show this`;

function rowOf(id: MainId, level: Level): string[] {
  const hands = mapWithProgress(`${id} level ${level}`, handsOf(level), (number) => {
    const ending = quickHand(id, number);
    const trial = { moves: ending.par, games: 100, random: seededRandom(number, 0) };
    return {
      par: ending.par,
      cards: cardsLeft(ending.start),
      presses: appraise(id, ending, new ParSearch(id)).presses,
      hasty: hastyShare(id, ending.start, trial),
      judged: playedByJudge(quickGame(id, number)),
    };
  });
  const pars = hands.map(({ par }) => par);
  const judged = (is: (game: Game) => boolean): string =>
    percent(hands.filter((hand) => is(hand.judged)).length / hands.length);
  return [
    String(level),
    [...new Set([Math.min(...pars), Math.max(...pars)])].join('–'),
    ...(['cards', 'presses'] as const).map((name) => String(median(hands.map((hand) => hand[name])))),
    percent(hands.reduce((sum, { hasty }) => sum + hasty, 0) / hands.length),
    judged(isInPar),
    judged(isFinished),
  ];
}

for (const id of readMainGames(USAGE)) {
  await loadHands(id);
  const heading = [id, 'Par', 'Cards', 'Presses', 'Hasty makes par', 'Judge makes par', 'Judge clears'];
  printTable([heading, ...LEVELS.map((level) => rowOf(id, level))]);
}
