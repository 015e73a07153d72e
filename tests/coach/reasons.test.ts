import { expect, test } from 'vitest';
import { dealPosition } from '@/lib/rules/dealing';
import { positionsAlong } from '@/lib/rules/moves';
import { positionFromText } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { solve } from '@/lib/solver/solve';
import { describeHint } from '@/lib/text/advice';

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
  [
    'a: b:KH c:9H d:JC e:2D w:8H x:7H',
    'sw',
    'The 8 of hearts fits, but let it be covered: a 7 may still need to go on it.',
  ],
  ['a:8H b:KH c:9H d:JC e:2D w:7S x:7H', 'wa sw', 'The 8 of hearts could go up, but is needed here first.'],
  ['a:5C b:KH c:9H d:JC e:2D w:7S x:7H', 'wx sw', 'It starts the foundation.'],
])('in %s, the line %s is explained: %s', (text, line, words) => {
  const [view, moves] = [positionFromText(text), line.split(' ')];
  expect(describeHint(view, { move: moves[0], reason: reasonFor(SEASONS, view, moves) })).toContain(words);
});

test.each([523, 2, 5])(
  'no reason in Four Leaf Clovers %i names a covered card as if it were free',
  (deal) => {
    const variant = VARIANTS['four-leaf-clovers'];
    const start = dealPosition(variant, deal);
    const { moves } = solve(variant.id, start, { positions: 600_000 });
    const positions = positionsAlong(variant, start, moves);
    const named = moves.flatMap((_, n) => {
      const reason = reasonFor(variant, positions[n], moves.slice(n));
      const card = { opens: reason.next, takes: reason.card, frees: reason.card, 'lets-follow': reason.card }[
        reason.code
      ];
      return card ? [[card, variant.tableau.map((pile) => positions[n + 1][pile].at(-1))]] : [];
    });
    expect(named.length).toBeGreaterThan(20);
    for (const [card, tops] of named) expect(tops).toContain(card);
  },
);
