// How many presses a win takes, by the solver's line, with and without the table's short cuts.
import { tap, topOf } from '@/lib/board/taps';
import { gradedDeals } from '@/lib/deals/pick';
import { automaticMoves } from '@/lib/rules/automatic';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMoves } from '@/lib/rules/moves';
import { hasFaceDownCards, isWon, positionToText } from '@/lib/rules/position';
import { destinationsOf, movesToCarry, runsOf } from '@/lib/rules/runs';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';

const GAMES = 100;

/** The longest start of the line that comes to the same as carrying one run. */
function nextGesture(variant, position, line: string[], shortCuts: boolean) {
  const [[pile, to]] = line;
  const after = (moves) => positionToText(applyMoves(variant, position, moves));
  const runs = shortCuts && pile !== 's' ? runsOf(variant, position, pile).slice(1).reverse() : [];
  for (const run of runs) {
    for (const end of destinationsOf(variant, position, run)) {
      const moves = movesToCarry(variant, position, run, end)!;
      if (after(moves) === after(line.slice(0, moves.length))) return { run, to: end, length: moves.length };
    }
  }
  return { run: topOf(pile), to, length: 1 };
}

/** A move that one click does not make takes two presses: a card and its place, or the two ends of a drag. */
function pressesFor(variant, position, { run, to }, oneTap: boolean) {
  const clicked = run.pile === 's' && to !== 'w' ? topOf(to) : run;
  const end = tap(clicked, { variant, position, oneTap }).carry?.to;
  const isSpace = (pile) => variant.tableau.includes(pile) && position[pile].length === 0;
  return end === to || (isSpace(end) && isSpace(to)) ? 1 : 2;
}

function effortOf(variant, deal: number, win: string[], shortCuts: boolean) {
  const effort = { presses: 0, gestures: 0, placed: 0 };
  let [position, line] = [dealPosition(variant, deal), win];
  const advance = (moves) =>
    ([position, line] = [applyMoves(variant, position, moves), line.slice(moves.length)]);
  for (;;) {
    const autoFinish = shortCuts || !hasFaceDownCards(position);
    advance(automaticMoves(variant, position, { autoMove: 'safe', autoFinish }, line));
    if (isWon(position)) return effort;
    const gesture = nextGesture(variant, position, line, shortCuts);
    const presses = pressesFor(variant, position, gesture, shortCuts);
    effort.presses += presses;
    effort.placed += presses - 1;
    effort.gestures++;
    advance(line.slice(0, gesture.length));
  }
}

export function benchPresses() {
  console.log(`\nA win (mean of ${GAMES} Easy deals; target: a third fewer presses)`);
  for (const id of MAIN_IDS) {
    const variant = VARIANTS[id];
    const wins = gradedDeals(id, 'easy')
      .slice(0, GAMES)
      .map((deal) => [deal, solve(id, dealPosition(variant, deal), { positions: 2_000_000 }).moves]);
    const [plain, quick] = [false, true].map((shortCuts) => {
      const efforts = wins.map(([deal, moves]) => effortOf(variant, deal, moves, shortCuts));
      const [presses, gestures, placed] = ['presses', 'gestures', 'placed'].map(
        (name) => efforts.reduce((sum, each) => sum + each[name], 0) / GAMES,
      );
      console.log(
        `  ${id}, ${shortCuts ? 'with' : 'without'} short cuts: ${presses.toFixed(1)} presses in ${gestures.toFixed(1)} turns, ${placed.toFixed(1)} of them placed by hand`,
      );
      return presses;
    });
    console.log(`  ${(100 * (1 - quick / plain)).toFixed(0)}% fewer`);
  }
}
