import { expect, test } from 'vitest';
import { signatureOf } from '@/scripts/messages/compile.js';
import { unusedAmong } from '@/scripts/messages/unused';

test.each([
  ['Undo', ''],
  [
    '{game}: {n, plural, one {# move by {who}} other {# moves}}',
    'values: { game: string; n: number; who: string }',
  ],
  ['{last, number}{helped, select, true {!} other {}}', 'values: { last: number; helped: boolean }'],
])('the message %j is typed by its values', (message, parameters) => {
  expect(signatureOf('key', message)).toBe(`'key'(${parameters}): string;`);
});

test('a message that is not ICU is refused by name', () => {
  expect(() => signatureOf('win.title', 'You {won')).toThrow('"win.title" is not valid ICU');
});

test('a message is unused unless it is named, or a code leads to it', () => {
  const used = ['toolbar.undo', 'refusal.no-redeal', 'card.suit.H'];
  const unused = ['toolbar.fly', 'refusal.no-such-code', 'card.suit.Z'];
  expect(unusedAmong([...used, ...unused])).toEqual(unused);
});
