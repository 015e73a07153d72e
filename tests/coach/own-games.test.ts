import { expect, test } from 'vitest';
import { rankOf } from '@/lib/rules/cards';
import { baseRank } from '@/lib/rules/foundations';
import { foundationMoves, isLegal, legalMoves, untilUncovering } from '@/lib/rules/moves';
import { isWon, topCard } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import { coachFor } from '@/tools/coach/models';
import { playDeal } from '@/tools/coach/play';
import { firstDeals, median } from '@/tools/solver/report';
import { opening, positionsAlong } from '@/tests/solver/support';

const GAME = 'four-seasons';

/** Playing is most of these tests' cost, so they share the games. */
const played = {};
const gameOf = (id, deal) => (played[`${id}/${deal}`] ??= playDeal(coachFor(id), deal));

test('the trained coach wins most deals, in games of a human length, and buries no card that could go up', () => {
  const games = firstDeals(12).map((deal) => gameOf(GAME, deal));
  const wins = games.filter(({ won }) => won);
  expect(wins.length).toBeGreaterThanOrEqual(7);
  expect(median(wins.map(({ moves }) => moves.length))).toBeLessThanOrEqual(170);
  const burials = games.flatMap(({ deal, moves }) =>
    positionsAlong(GAME, opening(GAME, deal), moves).filter(
      (position, n) => moves[n] === 'sw' && hasLuckLeft(position) && isLegal(VARIANTS[GAME], position, 'wx'),
    ),
  );
  expect(burials).toEqual([]);
});

test.each([
  ['simplicity', 4, 4],
  ['corners', 6, 4],
  ['czarina', 20, 4],
])('of the first deals of %s, in %i the trained coach wins at least %i', (id, deals, fewest) => {
  const wins = firstDeals(deals).filter((deal) => gameOf(id, deal).won);
  expect(wins.length).toBeGreaterThanOrEqual(fewest);
});

const spaces = (variant, position) => variant.tableau.filter((pile) => position[pile].length === 0).length;
const isUnseen = (position, rank) => position.s.some((card) => rankOf(card) === rank);

/** What must hold for a reason to be true. `along` is the positions of its line, as far as the next draw. */
const CLAIMS = {
  wins: ({ after }) => isWon(after),
  'starts-foundation': ({ variant, before, card }) => rankOf(card) === baseRank(variant, before),
  'makes-space': ({ variant, before, after }) => spaces(variant, after) > spaces(variant, before),
  'empties-pile': ({ along, move }) => along.some((position) => position[move[0]].length === 0),
  'brings-fill': ({ before, after, move }) => after[move[0]][0] === before.s.at(-1) && move[0] !== 's',
  'not-needed': ({ move }) => move[1] === 'x',
  'fits-foundation': ({ move }) => move[1] === 'x',
  'saves-from-burial': ({ before, move }) => move[0] === 'w' && before.s.length > 0,
  'keep-space': ({ variant, before }) => spaces(variant, before) > 0,
  'only-move': ({ variant, before }) => legalMoves(variant, before).length === 1,
  'nothing-better': ({ move }) => move === 'sw',
  'last-card': ({ before }) => before.s.length === 1,
  rearranges: ({ along }) => along.length > 2,
  frees: ({ after, move, reason }) => topCard(after, move[0]) === reason.card,
  uncovers: ({ after, move, reason }) => topCard(after, move[0]) === reason.card,
  digs: ({ after, along, move, reason }) =>
    after[move[0]].includes(reason.card) && along.at(-1).x.includes(reason.card),
  prepares: ({ along, reason }) => along.at(-1).x.includes(reason.card),
  'lets-follow': ({ along, reason }) => along[2].x.at(-1) === reason.card,
  takes: ({ along, card, reason }) =>
    along.some((position) => Object.values(position).join().includes(`${card},${reason.card}`)),
  opens: ({ after, along, move, reason }) =>
    topCard(after, move[0]) === reason.card &&
    along.some((position) => position[move[0]].join().includes(`${reason.card},${reason.next}`)),
  'would-cover': ({ variant, before, reason }) =>
    topCard(before, 'w') === reason.card &&
    legalMoves(variant, before).some(([from, to]) => from === 'w' && topCard(before, to) === reason.next),
  'let-bury': ({ variant, before, move, reason }) =>
    move[0] === 's' &&
    topCard(before, 'w') === reason.card &&
    isLegal(variant, before, 'wx') &&
    before.x.filter((card) => rankOf(card) === reason.rank).length < 4,
  awaits: ({ after, move, reason }) =>
    topCard(after, move[0]) === reason.card && isUnseen(after, reason.rank),
  'hold-back': ({ variant, before, reason }) =>
    foundationMoves(variant, before).some(([from]) => topCard(before, from) === reason.card) &&
    [...before.s, ...before.w].some((card) => rankOf(card) === reason.rank),
};

test.each(VARIANT_IDS)(
  'every reason in the coach’s own games of %s is true, and names no unseen card',
  (id) => {
    const variant = VARIANTS[id];
    const codes = new Set();
    for (const deal of [2, 3, 4, 5]) {
      const { moves } = gameOf(id, deal);
      const positions = positionsAlong(id, opening(id, deal), moves);
      for (const [at, move] of moves.entries()) {
        const [before, after] = positions.slice(at);
        const line = untilUncovering(variant, before, moves.slice(at));
        const reason = reasonFor(variant, viewOf(before), line);
        const along = positions.slice(at, at + line.length + 1);
        const facts = { variant, before, after, along, move, card: topCard(before, move[0]), reason };
        expect(CLAIMS[reason.code](facts), `${reason.code} at move ${at} of deal ${deal}`).toBeTruthy();
        expect([reason.card, reason.next].filter((card) => before.s?.includes(card))).toEqual([]);
        codes.add(reason.code);
      }
    }
    expect(codes.size).toBeGreaterThan(7);
  },
);
