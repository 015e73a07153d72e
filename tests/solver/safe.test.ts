import { describe, expect, test } from 'vitest';
import { automaticMoves, leftBySafe } from '@/lib/rules/automatic';
import { applyMoves, foundationMoves } from '@/lib/rules/moves';
import { isWon, positionFromText } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { solverFor } from '@/lib/solver/games';
import { replay } from '@/lib/solver/replay';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';
import { shorten } from '@/lib/solver/search/shorten';
import { solve } from '@/lib/solver/solve';
import { seededRandom } from '@/tools/solver/random';
import { firstDeals } from '@/tools/solver/report';
import { trySafe } from '@/tools/solver/safe-trial';
import { DEALS, positionAfter, POSITIONS } from '@/tests/cases';
import { midGame, positionsAlong, SAFE, smallPosition } from './support';

/** Each is lost if the cards that Safe leaves as a bridge or for a fill go up at once. */
// prettier-ignore
const CLOSE = [
  ['four-seasons', 'from play', 'a:8H b:4S3S c:ACKSQDJCTS9H8D7D d:6H5D4C3D2SAH e:4D3C2D s:QS8SKH7C7H9C6CJD7S5SKC5CJS8C w:AD5HTH6DTD6S9SJHAS9DQHQCKDTC x:2C2H3H4H'],
  ['four-seasons', 'with 37 cards in the stock', 'a:7C b:4S3S2C c:4D d:4C e:QC s:2H9CJS7D8DJH6H7H8H6CAS6D6SAHTS8SJC3D5S9H5CJD4HTDTHTC5D3HQS8CQD5H9DQH9SACAD w:2D2S3C7SKC x:KHKSKD'],
  ['four-seasons', 'with none of the last rank in sight', 'a:4S b:5C4H3D2SADKC c:5S4D3H2DACKS d:KDQDJC e:KHQS s:AH3S3C4C6S2C6C7H7D6D6HTHJH2H7SJD9CTDTS9HTC9D7C9S w:QC5DASJSQH5H8S x:8C8H8D'],
  ['corners', 'with three spaces', 'a:2SAH b:TC c: d: e: s:QS3H3SKSJHQHJSQCJDTDTS9STH9C8C9DJC8S5S7D7S8D2H7C w:3DKC5DKD4CAD4S5H4H3CACKH4DAS2C5C2DQD6S x:6H6C7H6D8H9H'],
  ['simplicity', 'with two base cards out', 'a:ADKC b:6S5D4C c:QHJCTH9S d:7C6H e:QCJD f:AHKS g:JSTD h:QS i:6C5H4S j:7S6D5C4D k:5S4H3C2DAS l:9D8C s:9C3S2S2C3HJH3DAC2H w:QDKH7HTSKDTC9H8D7D x:8H8S'],
  ['czarina', 'for a fill', 'a:7H6C5C4C3H b:9C8D c:3D2D d:5S e:6H5D4D s:8C9HAD2C9D w:4S7D7S8H5H6D8S3C9S3S7C6S4H x:TSTDTCTHJHJDQDKDJCQCKCACQHKHAH2HJSQSKSAS2S'],
] as const;

/** Follows a line in a game whose automatic moves are not held back. */
function expectWonWithSafe(id, start, line) {
  const positions = positionsAlong(id, start, line);
  positions.forEach((position, at) => {
    const due = automaticMoves(VARIANTS[id], position, SAFE);
    expect(line.slice(at, at + due.length)).toEqual(due);
  });
  expect(isWon(positions.at(-1))).toBe(true);
}

/** With Safe's moves forced, and without the hasty start that `solve` makes. */
function searchOf(variant, position, positions) {
  const game = solverFor(variant);
  const search = new Search(game.exact(puzzleOf(variant, position)), game.style);
  search.advance(positions);
  return search;
}

test('Safe loses no position that the reference wins', () => {
  const winnable = [
    ...POSITIONS.filter(({ verdict }) => verdict === 'winnable'),
    ...DEALS.filter(({ win }) => win),
  ];
  const notWon = winnable.filter(
    (each) => searchOf(VARIANTS[each.game], positionAfter(each), 400_000).state !== 'won',
  );
  expect(notWon).toEqual([]);
});

test.each(CLOSE)('Safe keeps a close game of %s, %s', (id, _, text) => {
  const position = positionFromText(text);
  expect(trySafe(VARIANTS[id], position, 100_000)).toBe('won-unless-hasty');
  expectWonWithSafe(id, position, solve(id, position, {}).moves);
});

describe.each(VARIANT_IDS)('%s', (id) => {
  const variant = VARIANTS[id];

  test('Safe loses no small position that is won with nothing forced', () => {
    // Fewer piles make for more positions that can be searched in full.
    const cramped = variant.stock === 'none' ? variant : { ...variant, tableau: variant.tableau.slice(0, 4) };
    const findings = firstDeals(80).map((seed) =>
      trySafe(cramped, smallPosition(cramped, seededRandom(seed)), 1000),
    );
    expect(findings).not.toContain('lost-by-safe');
    for (const wanted of ['won', 'lost-either-way'])
      expect(findings.filter((finding) => finding === wanted).length).toBeGreaterThan(10);
  });

  test('a line that is found without haste is also one that Safe never leaves', () => {
    let won = 0;
    for (let seed = 0; won < 5; seed++) {
      const position = smallPosition(variant, seededRandom(seed));
      const search = searchOf(variant, position, 3000);
      if (search.state !== 'won') continue;
      const line = shorten(puzzleOf(variant, position), search.graph.line(search.path()), true);
      expectWonWithSafe(id, position, replay(variant, position, line, true));
      won++;
    }
  });

  test('each card that fits once Safe is done has a reason, whatever the order of the stock', () => {
    for (const seed of firstDeals(15)) {
      const start = seed % 3 ? smallPosition(variant, seededRandom(seed)) : midGame(id, seededRandom(seed));
      const position = applyMoves(variant, start, automaticMoves(variant, start, SAFE));
      const left = leftBySafe(variant, position);
      expect(left.map(({ pile }) => `${pile}x`)).toEqual(foundationMoves(variant, position));
      if (position.s) expect(leftBySafe(variant, { ...position, s: position.s.toReversed() })).toEqual(left);
    }
  });
});
