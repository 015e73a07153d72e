import { gradedDeals } from '@/lib/deals/pick';
import { autoMoveAmong } from '@/lib/rules/automatic';
import { rankOf } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { baseRank } from '@/lib/rules/foundations';
import { applyMove, legalMoves, positionsAlong } from '@/lib/rules/moves';
import { FOUNDATION, positionToText, topCard, type Move, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { Grader } from '@/lib/solver/players/grader';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { closeCallsOf } from './close-calls';
import { readGamesAndFlags } from './flags';
import { sightsFor } from './grading';
import { mapWithProgress } from './progress';
import { seededRandom } from './random';
import { firstDeals, percent, printTable } from './report';
import { trySafe, type Finding } from './safe-trial';

const USAGE = `Usage: npm run study:safe -- [GAME…] [--sample N] [--positions N]

Looks for a position in which Safe auto-move costs a win, and fails if it finds one. It also measures how many
cards Safe plays. No clock is involved, so the same code gives the same figures on any machine.

  --sample N      positions to try in each game (default 4000)
  --positions N   give up on one after meeting this many others (default 10000)
  --help          show this`;

/** Enough random moves to lose many a game, but few enough to leave it close. */
const MOST_SLIPS = 40;
/** Enough to settle every close call. */
const CLOSE_CALL_POSITIONS = 400_000;

const flags = readGamesAndFlags(USAGE, { sample: 4000, positions: 10_000 });

/** The graders have won every deal of the catalogue, so one of them soon wins it again. */
function winOf(variant: Variant<VariantId>, start: Position, random: () => number): Move[] {
  const puzzle = puzzleOf(variant, start);
  const sights = sightsFor(variant.id);
  for (let attempt = 0; ; attempt++) {
    const line = new Grader(puzzle, sights[attempt % sights.length], random).play();
    if (line) return line;
  }
}

function afterSlips(variant: Variant, start: Position, random: () => number): Position {
  let position = start;
  for (let left = Math.floor(random() * MOST_SLIPS); left > 0; left--) {
    // Cards that fit are left where they are, so that Safe has some to play.
    const moves = legalMoves(variant, position).filter(([, to]) => to !== FOUNDATION);
    if (moves.length > 0) position = applyMove(variant, position, moves[Math.floor(random() * moves.length)]);
  }
  return position;
}

/** The cards that a line plays to the foundations. */
function cardsPlayed(
  variant: Variant,
  positions: readonly Position[],
  line: readonly Move[],
): { isBase: boolean; bySafe: boolean }[] {
  return line.flatMap((move, at) => {
    if (move[1] !== FOUNDATION) return [];
    const position = positions[at];
    const isBase = rankOf(topCard(position, move[0])!) === baseRank(variant, position);
    return [{ isBase, bySafe: autoMoveAmong(variant, position, [move], 'safe') !== undefined }];
  });
}

function closeCallsKept(id: VariantId): string {
  const calls = closeCallsOf(id);
  const kept = calls.filter((position) => {
    if (trySafe(VARIANTS[id], position, CLOSE_CALL_POSITIONS) === 'won-unless-hasty') return true;
    console.error(`Safe does not keep the close call ${id} ${positionToText(position)}`);
    process.exitCode = 1;
    return false;
  });
  return `${kept.length} of ${calls.length}`;
}

function rowOf(id: VariantId): string[] {
  const variant = VARIANTS[id];
  const deals = gradedDeals(id, 'medium');
  const trials = mapWithProgress(id, firstDeals(flags.sample), (seed) => {
    const random = seededRandom(seed);
    const start = dealPosition(variant, deals[seed % deals.length]);
    const line = winOf(variant, start, random);
    const positions = positionsAlong(variant, start, line);
    const position = afterSlips(variant, positions[Math.floor(random() * line.length)], random);
    const finding = trySafe(variant, position, flags.positions);
    if (finding === 'lost-by-safe') {
      console.error(`Safe costs a win in ${id} ${positionToText(position)}`);
      process.exitCode = 1;
    }
    return { finding, cards: cardsPlayed(variant, positions, line) };
  });
  const count = (...wanted: Finding[]): string =>
    trials.filter(({ finding }) => wanted.includes(finding)).length.toLocaleString('en');
  const cards = trials.flatMap((trial) => trial.cards);
  const shares = [cards.filter(({ isBase }) => isBase), cards].map((some) =>
    percent(some.filter(({ bySafe }) => bySafe).length / some.length),
  );
  const others = (['lost-either-way', 'unknown', 'lost-by-safe', 'won-unless-hasty'] as const).map(
    (finding) => count(finding),
  );
  return [gameName(id), count('won', 'won-unless-hasty'), ...others, closeCallsKept(id), ...shares];
}

printTable([
  [
    'Game',
    'Won with Safe',
    'Lost either way',
    'Unknown',
    'Lost by Safe',
    'Lost by haste',
    'Close calls kept',
    'Base cards',
    'All cards',
  ],
  ...flags.variants.map(rowOf),
]);
