import { expect, test } from 'vitest';
import { positionFromText } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { ideaOf } from '@/lib/solver/coach/ideas';
import { imagine } from '@/lib/solver/coach/view';
import { words } from '@/tests/cases';

test.each([
  ['a:5C b:6H c:9H d:JC e:2D w:KS x:7H', 'sw', 'ab sw', { code: 'merge' }],
  ['a:5C b:6H c:9H d:JC e: w:KS x:7H', 'we sw', 'ab we sw', { code: 'merge-first' }],
  ['a:4C b:6H c:9H d:JC e: w:KS x:7H', 'we sw', 'sw', { code: 'keep-space' }],
  ['a:4C b:6H c:9H d:JC e: w:KS x:7H', 'se', 'sw', { code: 'draw-first' }],
  ['a:4C b:6H c:9H d:JC e: w:KS x:7H', 'sw', 'we sw', { code: 'worth-a-space', card: 'KS' }],
  ['a:4C b:6H c:9H d:JC e:2D w:3S x:7H', 'sw', 'wa sw', { code: 'before-draw', card: '3S' }],
  ['a:9C8H b:6H c:9H d:JC e:2D w:KS x:7H', 'ax sw', 'sw', { code: 'hold-back', card: '8H' }],
  ['a:4C b:6H c:9H d:JC e:2D w:3S x:7H', 'wa sw', 'sw', { code: 'leave', card: '3S', other: '4C' }],
  ['a:4C b:4H c:9H d:JC e:KD w:3S x:7H', 'wa sw', 'wb sw', { code: 'other-pile', card: '3S', other: '4H' }],
  ['a:9C8H b:6H c:9H d:JC e:2D w:KS x:7H', 'sw', 'ax sw', { code: 'send-up', card: '8H' }],
  ['a:9C8S b:6H c:9H d:JC e:2D w:KS x:7H', 'sw', 'ac sw', { code: 'uncover', card: '8S', other: '9C' }],
])('in %s, %s falls short of %s', (text, played, better, idea) => {
  expect(
    ideaOf(VARIANTS['four-seasons'], imagine(positionFromText(text)), words(played), words(better)),
  ).toEqual(idea);
});

test.each([
  ['a:KS b:AHQCKD x:', 'ax', 'bx ba', { code: 'right-one', card: 'KD' }],
  ['a:KS b:AHQC x:', 'ax', 'ba', { code: 'keep-pile', card: 'KS' }],
  ['a:9S b:AH8C c:2DTH x:', 'ba', 'ca', { code: 'build-first', card: 'TH', other: '9S' }],
])('in Four Leaf Clovers at %s, %s falls short of %s', (text, played, better, idea) => {
  expect(ideaOf(VARIANTS['four-leaf-clovers'], positionFromText(text), words(played), words(better))).toEqual(
    idea,
  );
});
