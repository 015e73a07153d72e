import { describe, expect, test } from 'vitest';
import { signatureOf } from '@/scripts/messages/compile.js';
import { faultsOf } from '@/scripts/messages/faults.js';
import { unusedAmong } from '@/scripts/messages/unused';

test.each([
  ['Undo', ''],
  [
    '{game}: {n, plural, one {# move by {who}} other {# moves}}',
    'values: { game: string; n: number; who: string }',
  ],
  ['{last, number}{helped, select, true {!} other {}}', 'values: { last: number; helped: boolean }'],
  ['{a, card} {b, piles, the}', 'values: { a: Card; b: readonly Pile[] }'],
])('the message %j is typed by its values', (message, parameters) => {
  expect(signatureOf('key', message)).toBe(`'key'(${parameters}): string;`);
});

describe('a translation', () => {
  const ENGLISH = {
    'form.card.name': '{rank}{suit}',
    moved: '{who} moved the {card, card}.',
    count: '{n, plural, one {# card} other {# cards}}',
    won: '{helped, select, true {Won with help} other {Won}}',
  };
  const RUSSIAN = {
    'form.card.acc': '{rank, select, Q {даму} other {{rank}}}',
    moved: '{card, card, Acc} переложил {who}.',
    count: '{n, plural, one {# карта} few {# карты} many {# карт} other {# карты}}',
    won: '{helped, select, true {С помощью} other {Победа}}',
  };

  test('may have forms and plurals of its own', () => {
    expect(faultsOf('ru', RUSSIAN, ENGLISH)).toEqual([]);
  });

  test.each([
    [{ won: undefined }, '"won" is missing.'],
    [{ won: ' ' }, '"won" has no text.'],
    [{ lost: 'Увы' }, '"lost" is not among the English messages.'],
    [{ won: '{helped' }, '"won" is not valid ICU'],
    [{ won: 'Победа' }, '"won" has no case true of {helped}.'],
    [{ moved: '{card, card, acc} {кто}' }, '"moved" has {кто}, which the English has not.'],
    [{ moved: '{card, card, acc}' }, '"moved" does not show {who}.'],
    [{ moved: '{card} {who}' }, '"moved" takes {card} as string, and the English as Card.'],
    [{ moved: '{card, card, dat} {who}' }, '"moved" needs "form.card.dat", which is missing.'],
    [{ moved: '{card, karte} {who}' }, '{card, karte} is not a known format'],
    [{ count: '{n, plural, one {# карта} other {# карт}}' }, '"count" has no plural "few" of {n}.'],
    [{ count: '{n, plural, two {#} other {#}}' }, '"count" has a plural "two" of {n}'],
    [{ count: '{n, plural, other {карты}}' }, '"count" does not show {n}.'],
    [{ 'form.card.acc': '{letter}' }, '"form.card.acc" is given no {letter}.'],
    [{ 'form.card.dat': '{rank}' }, '"form.card.dat" is used by no message.'],
  ])('with %j is refused', (change, fault) => {
    const changed = JSON.parse(JSON.stringify({ ...RUSSIAN, ...change }));
    expect(faultsOf('ru', changed, ENGLISH).join('\n')).toContain(fault);
  });
});

test('a message is unused unless it is named, or a code leads to it', () => {
  const used = ['toolbar.undo', 'refusal.no-redeal', 'game.czarina.name'];
  const unused = ['toolbar.fly', 'refusal.no-such-code', 'game.klondike.name'];
  expect(unusedAmong([...used, ...unused])).toEqual(unused);
});
