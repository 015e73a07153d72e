// Which endings become quick hands, and at what level.
import type { Ending } from '@/lib/deals/hand-text';
import { costOf, LEVELS, type Level } from '@/lib/rules/quick';
import { VARIANTS, type MainId } from '@/lib/rules/variants';
import { ParSearch } from '@/lib/solver/par';
import { seededRandom } from '@/tools/solver/random';
import { appraise, type Appraisal } from './appraise';
import { cardsLeft, endingsOf, shapeOf } from './endings';
import { hastyShare } from './hasty';

type Range = [least: number, most: number];

interface Standard {
  par: Range;
  cards: Range;
  /** The share of its games in which the hasty player makes par. */
  hasty: Range;
  /** The largest share of the first moves that may keep par. */
  goodStarts: number;
}

const STANDARDS: Record<Level, Standard> = {
  1: { par: [2, 2], cards: [10, 16], hasty: [0.4, 0.9], goodStarts: 1 / 2 },
  2: { par: [3, 3], cards: [10, 18], hasty: [0.2, 0.6], goodStarts: 1 / 2 },
  3: { par: [3, 4], cards: [12, 20], hasty: [0.04, 0.19], goodStarts: 2 / 5 },
  4: { par: [4, 5], cards: [13, 22], hasty: [0, 0.03], goodStarts: 1 / 3 },
  5: { par: [6, 8], cards: [14, 22], hasty: [0, 0], goodStarts: 1 / 3 },
};

const HASTY_GAMES = 200;
const MOST_PRESSES = 14;
const LEAST_RUSH = 6;
/** A hint must come at once, so a hand that takes a longer search than this is passed over. */
const MOST_POSITIONS = 10_000;

const isIn = (value: number, [least, most]: Range): boolean => value >= least && value <= most;

const isGood = (
  { presses, rush, firstMoves, isPadded, ideas }: Appraisal,
  { goodStarts }: Standard,
): boolean =>
  presses <= MOST_PRESSES &&
  rush >= LEAST_RUSH &&
  !isPadded &&
  isIn(ideas.size, [1, 2]) &&
  firstMoves.keepingPar <= goodStarts * firstMoves.all;

/** A deal's one hand: the first good one of the highest level that is wanted. */
function handOf(id: MainId, deal: number, wanted: Level[], shapes: Set<string>): [Level, Ending] | undefined {
  const search = new ParSearch(id);
  const standards = wanted.map((level) => STANDARDS[level]);
  const fewest = Math.min(...standards.map(({ cards }) => cards[0]));
  const most = Math.max(...standards.map(({ cards }) => cards[1]));
  const highestPar = Math.max(...standards.map(({ par }) => par[1]));
  const endings = endingsOf(id, deal, fewest, most).flatMap((start): Ending[] => {
    const line =
      !shapes.has(shapeOf(VARIANTS[id], start)) && search.shortest(start, highestPar, MOST_POSITIONS);
    return line ? [{ deal, start, par: costOf(line) }] : [];
  });

  for (const level of wanted.toReversed()) {
    const standard = STANDARDS[level];
    const found = endings.find((ending) => {
      const { start, par } = ending;
      const trial = { moves: par, games: HASTY_GAMES, random: seededRandom(deal) };
      return (
        isIn(par, standard.par) &&
        isIn(cardsLeft(start), standard.cards) &&
        isIn(hastyShare(id, start, trial), standard.hasty) &&
        isGood(appraise(id, ending, search), standard)
      );
    });
    if (found) return [level, found];
  }
  return undefined;
}

/** So many hands of each level, in order of level, from the deals from 1 upwards. */
export function chooseHands(id: MainId, each: number, onProgress?: (found: number) => void): Ending[] {
  const found = new Map(LEVELS.map((level) => [level, [] as Ending[]]));
  const shapes = new Set<string>();
  const wanted = (): Level[] => LEVELS.filter((level) => found.get(level)!.length < each);
  for (let deal = 1; wanted().length > 0; deal++) {
    const [level, ending] = handOf(id, deal, wanted(), shapes) ?? [];
    if (!level || !ending) continue;
    found.get(level)!.push(ending);
    shapes.add(shapeOf(VARIANTS[id], ending.start));
    onProgress?.(shapes.size);
  }
  return [...found.values()].flat();
}
