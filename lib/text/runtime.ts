// What the compiled messages call. In `{card, card, dative}`, the language's own message `form.card.dative` names the card.
import { rankOf, suitOf, type Card, type Rank, type Suit } from '@/lib/rules/cards';
import type { Pile } from '@/lib/rules/position';
import { wording } from './catalogue';
import { formatNumber, listOf } from './format';

export { plural, select } from '@messageformat/runtime';

export const number = (_language: string, value: number): string => formatNumber(value);

type Format<Value> = (value: Value, language: string, form?: string) => string;

/** A form that is asked for with a capital letter begins with one. */
function inForm(kind: string, values: object, form = 'name'): string {
  const forms = wording().messages as unknown as Record<string, (values: object) => string>;
  const text = forms[`form.${kind}.${form.toLowerCase()}`](values);
  return form === form.toLowerCase() ? text : text[0].toUpperCase() + text.slice(1);
}

export const rank: Format<Rank> = (value, _, form) => inForm('rank', { rank: value }, form);

export const suit: Format<Suit> = (value, _, form) => inForm('suit', { suit: value }, form);

export const card: Format<Card> = (value, _, form) =>
  inForm('card', { rank: rankOf(value), suit: suitOf(value) }, form);

export const pile: Format<Pile> = (value, _, form) =>
  inForm('pile', { pile: value, letter: value.toUpperCase() }, form);

const each =
  <Value>(format: Format<Value>, type: Intl.ListFormatType): Format<readonly Value[]> =>
  (values, language, form) =>
    listOf(
      values.map((value, n) => format(value, language, n === 0 ? form : form?.toLowerCase())),
      type,
    );

/** This one and that one. */
export const cards = each(card, 'conjunction');

/** This one or that one. */
export const piles = each(pile, 'disjunction');
