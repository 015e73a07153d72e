import { expect, test } from 'vitest';
import { RANKS, rankOf, suitOf } from '@/lib/rules/cards';
import { isLegal } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { introductionTo, rulesOf } from '@/lib/text/help';
import { run, sketch } from '@/tests/rules/positions';

const examples = Object.entries(VARIANTS).flatMap(([game, variant]) =>
  rulesOf(variant).flatMap(({ place, examples }) => examples.map((example) => ({ game, place, ...example }))),
);

test.each(examples)(
  '$game: the picture of $card on $onto is true',
  ({ game, place, card, onto, legal, base }) => {
    const variant = VARIANTS[game];
    const first = variant.foundations.base === 'dealt' ? '7' : 'A';
    const home = run(first, suitOf(onto), RANKS.indexOf(rankOf(onto)) - RANKS.indexOf(first) + 1);
    const piles =
      place === 'foundation' ? { a: card, x: home } : { a: card, b: onto, x: base ?? `${first}H` };
    expect(isLegal(variant, sketch(variant, piles), place === 'foundation' ? 'ax' : 'ab')).toBe(legal);
  },
);

test.each([
  ['four-seasons', 'whatever the suit', 'click it to fill it'],
  ['four-leaf-clovers', 'higher or lower', 'it stays empty'],
  ['simplicity', 'of the other colour', 'click it to fill it'],
  ['czarina', 'whatever the suit', 'fills the space at once'],
])('the help for %s tells its own way of building, and of filling spaces', (id, building, spaces) => {
  const text = rulesOf(VARIANTS[id])
    .map((section) => section.text)
    .join(' ');
  expect(text).toContain(building);
  expect(text).toContain(spaces);
});

test.each(['czarina', 'corners'])('the help for %s says which reading of its rules this is', (id) => {
  expect(introductionTo(id).at(-1)).toMatch(/^Books disagree.*PySolFC/);
});
