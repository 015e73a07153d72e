import { expect, test } from 'vitest';
import { GUIDES } from '@/components/help/guides';
import { RANKS, rankOf, suitOf } from '@/lib/rules/cards';
import { isLegal } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { run, sketch } from '@/tests/rules/positions';

const examples = Object.entries(GUIDES).flatMap(([game, { sections }]) =>
  sections.flatMap(({ place, examples = [] }) => examples.map((example) => ({ game, place, ...example }))),
);

test.each(examples)(
  '$game: the picture of $card on $onto is true',
  ({ game, place, card, onto, legal, base }) => {
    const variant = VARIANTS[game];
    const first = game === 'four-seasons' ? '7' : 'A';
    const home = run(first, suitOf(onto), RANKS.indexOf(rankOf(onto)) - RANKS.indexOf(first) + 1);
    const piles =
      place === 'foundation' ? { a: card, x: home } : { a: card, b: onto, x: base ?? `${first}H` };
    expect(isLegal(variant, sketch(variant, piles), place === 'foundation' ? 'ax' : 'ab')).toBe(legal);
  },
);
