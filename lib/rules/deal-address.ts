import { LAST_HAND } from './quick';
import { LAST_DEAL } from './shuffle';
import { tidyText } from './typed-text';
import { isMain, VARIANT_IDS, variantNamed, type MainId, type VariantId } from './variants';

export interface DealAddress {
  variant: VariantId;
  deal: number;
}

/** Without a number, the game's present or next quick hand. */
export interface HandAddress {
  variant: MainId;
  hand: number | undefined;
}

export interface DealProblem {
  code:
    | 'missing'
    | 'could-be-fraction'
    | 'not-whole'
    | 'not-digits'
    | 'too-low'
    | 'too-high'
    | 'no-such-game'
    | 'no-such-hand'
    | 'no-quick-hands';
  /** The part of what was typed that is at fault. */
  text: string;
}

type Parsed<Value> = Value | { problem: DealProblem };

export function dealAddress(game: DealAddress & { quick?: { number: number }; lesson?: number }): string {
  const { variant, deal, quick, lesson } = game;
  return `${variant}/${quick ? `quick/${quick.number}` : lesson ? `lesson/${lesson}` : deal}`;
}

/** Groups of three under one separator, or the Indian 10,00,000. So `6.17` is not 617. */
const GROUPED = /^[1-9]\d{0,2}([,.'’_ ])\d{3}(\1\d{3})*$|^[1-9]\d?(,\d\d)+,\d{3}$/;

export function parseDealNumber(typed: string): Parsed<{ deal: number }> {
  const text = typed.trim().replace(/^(deal\s*)?#?\s*/i, '');
  const refused = (code: DealProblem['code']): { problem: DealProblem } => ({ problem: { code, text } });
  if (text === '') return refused('missing');
  if (/^\d{1,3}\.\d{3}$/.test(text)) return refused('could-be-fraction');
  const digits = GROUPED.test(text) ? text.replace(/\D/g, '') : text;
  if (/^\d+[.,]\d+$/.test(digits)) return refused('not-whole');
  if (!/^-?\d+$/.test(digits)) return refused('not-digits');
  const deal = Number(digits);
  if (deal < 1) return refused('too-low');
  return deal > LAST_DEAL ? refused('too-high') : { deal };
}

export function parseHandNumber(typed: string): Parsed<{ hand: number }> {
  const number = parseDealNumber(typed);
  return 'deal' in number && number.deal <= LAST_HAND
    ? { hand: number.deal }
    : { problem: { code: 'no-such-hand', text: typed.trim() } };
}

/** An address bar also escapes what it is given. */
function tidy(typed: string): string {
  try {
    return tidyText(decodeURIComponent(typed));
  } catch {
    // A stray percent sign stays, and is reported with the rest.
    return tidyText(typed);
  }
}

/** A copied result ends with its deal, whatever its language. */
const ADDRESS = new RegExp(`(${VARIANT_IDS.join('|')})(/quick)?/\\d+`);

/** Far more than a result takes, with any quoting and signature. */
const LONGEST_RESULT = 5000;

/** The deal of a copied result, which may have been quoted or signed on its way. */
export function dealOfResult(text: string): string | undefined {
  const results =
    text.length > LONGEST_RESULT
      ? []
      : tidy(text)
          .split(/\bFourfold\b/)
          .slice(1);
  return results.flatMap((result) => ADDRESS.exec(result)?.[0] ?? []).at(-1);
}

/** Reads `617`, `four-seasons/617`, `four-seasons/quick/12` or a whole pasted address or result. A bare number is a deal of `current`. */
export function parseDealAddress(typed: string, current: VariantId): Parsed<DealAddress | HandAddress> {
  const text = tidy(dealOfResult(typed) ?? typed)
    .replace(/^\S*\.html#|^#|^.*\bDeal (?=[\w-]+\/)/, '')
    .replace(/(?<=\d)\/$/, '');
  const slash = text.indexOf('/');
  const name = slash < 0 ? current : text.slice(0, slash).trim();
  const variant = variantNamed(name);
  if (!variant) return { problem: { code: 'no-such-game', text: name } };

  const [isQuick, hand] = /^ ?quick ?(?:\/ ?(.*))?$/i.exec(text.slice(slash + 1)) ?? [];
  if (isQuick) {
    if (!isMain(variant)) return { problem: { code: 'no-quick-hands', text: name } };
    const number = hand ? parseHandNumber(hand) : { hand: undefined };
    return 'problem' in number ? number : { variant, ...number };
  }
  const number = parseDealNumber(text.slice(slash + 1));
  return 'problem' in number ? number : { variant, deal: number.deal };
}
