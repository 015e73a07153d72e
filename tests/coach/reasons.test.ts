import { expect, test } from 'vitest';
import { rankOf } from '@/lib/rules/cards';
import { baseRank } from '@/lib/rules/foundations';
import { foundationMoves, legalMoves, untilUncovering } from '@/lib/rules/moves';
import { isWon, positionFromText, topCard } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { viewOf } from '@/lib/solver/coach/view';
import { describeHint } from '@/lib/text/advice';
import { coachFor } from '@/tools/coach/models';
import { playDeal } from '@/tools/coach/play';
import { opening, positionsAlong } from '@/tests/solver/support';

const SEASONS = VARIANTS['four-seasons'];

test.each([
  [
    'a:5C b:6H c:9H d:JC e:2D w: x:7H',
    'ab sw',
    'Move the 5 of clubs onto the 6 of hearts. It makes a space.',
  ],
  ['a: b:6H c:9H d:JC e:2D w:4S x:7H', 'sw', 'Draw a card. No card is worth a space yet.'],
  ['a:6C5C b:6H c:9H d:JC e:2D w: x:6S', 'ab ax sw', 'It frees the 6 of clubs.'],
  ['a:5C b:KH c:9H d:JC e:2D w:9S x:7H', 'sw', 'Nothing else can move.'],
  ['a:5C b:4H c:9H d:JC e:KD w:7S3D x:7H', 'wb wx sw', 'It frees the 7 of spades.'],
  ['a:5C b:KH c:9H d:JC e:2D w:4S x:7H', 'wa sw', 'The next draw would bury it.'],
  [
    'a:5C b:KH c:TH d:QC e:2D w: x:7H8H9H',
    'sw',
    'Hold the 10 of hearts back: a 9 may still need to go on it.',
  ],
  [
    'a:5C b:KH c:9H d:JC e: w:4S x:7H',
    'sw',
    'Leave the 4 of spades on the waste: it would cover the 5 of clubs.',
  ],
  ['a:9D8S b:9C c:9H d:JC e:2D w: x:7H', 'ab sw', 'It uncovers the 9 of diamonds.'],
  ['a:5C b:KH c:9H d:JC e:2D w:8H x:7H', 'wx sw', 'The next draw would bury it.'],
  ['a:5C b:KH c:9H d:JC e:2D w:7S x:7H', 'wx sw', 'It starts the foundation.'],
])('in %s, the line %s is explained: %s', (text, line, words) => {
  const [view, moves] = [positionFromText(text), line.split(' ')];
  expect(describeHint(view, { move: moves[0], reason: reasonFor(SEASONS, view, moves) })).toContain(words);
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
      const { moves } = playDeal(coachFor(id), deal);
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
