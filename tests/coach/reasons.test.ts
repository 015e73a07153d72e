import { expect, test } from 'vitest';
import { positionFromText } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { reasonFor } from '@/lib/solver/coach/reasons';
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
  ['a:5C b:KH c:9H d:JC e:2D w:7S x:7H', 'wx sw', 'It starts the foundation.'],
])('in %s, the line %s is explained: %s', (text, line, words) => {
  const [view, moves] = [positionFromText(text), line.split(' ')];
  expect(describeHint(view, { move: moves[0], reason: reasonFor(SEASONS, view, moves) })).toContain(words);
});
