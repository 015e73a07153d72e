import { LAST_DEAL } from './shuffle';
import { isVariantId, VARIANT_IDS, type VariantId } from './variants';

export interface DealAddress {
  variant: VariantId;
  deal: number;
}

export type Parsed<Value> = Value | { error: string };

export const dealAddress = ({ variant, deal }: DealAddress): string => `${variant}/${deal}`;

const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** Groups of three under one separator, or the Indian 10,00,000. So `6.17` is not 617. */
const GROUPED = /^[1-9]\d{0,2}([,.'’_ ])\d{3}(\1\d{3})*$|^[1-9]\d?(,\d\d)+,\d{3}$/;

export function parseDealNumber(typed: string): Parsed<{ deal: number }> {
  const text = typed.trim().replace(/^(deal\s*)?#?\s*/i, '');
  const range = `Deals are numbered from 1 to ${LAST_DEAL.toLocaleString('en')}.`;
  if (text === '') return { error: `The deal number is missing. ${range}` };
  if (/^\d{1,3}\.\d{3}$/.test(text)) {
    return { error: `${quoted(text)} could be a fraction. Write the deal number without the point.` };
  }
  const digits = GROUPED.test(text) ? text.replace(/\D/g, '') : text;
  if (/^\d+[.,]\d+$/.test(digits)) return { error: `${quoted(text)} is not a whole number. ${range}` };
  if (!/^-?\d+$/.test(digits)) return { error: `${quoted(text)} is not a deal number: use digits only.` };
  const deal = Number(digits);
  if (deal < 1) return { error: `${quoted(text)} is too low. ${range}` };
  return deal > LAST_DEAL ? { error: `${quoted(text)} is too high. ${range}` } : { deal };
}

/** Undoes what address bars, keyboards and pasting do to text: escapes, wide digits, odd and invisible spaces. */
function tidy(typed: string): string {
  let text = typed;
  try {
    text = decodeURIComponent(typed);
  } catch {
    // A stray percent sign stays, and is reported with the rest.
  }
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Reads `617`, `four-seasons/617` or a whole pasted address or result. A bare number is a deal of `current`. */
export function parseDealAddress(typed: string, current: VariantId): Parsed<DealAddress> {
  const text = tidy(typed)
    .replace(/^\S*\.html#|^#|^.*\bDeal (?=[\w-]+\/)/, '')
    .replace(/(?<=\d)\/$/, '');
  const slash = text.indexOf('/');
  const name = slash < 0 ? current : text.slice(0, slash).trim();
  const variant = name.toLowerCase().replaceAll(' ', '-');
  if (!isVariantId(variant)) {
    return { error: `There is no game called ${quoted(name)}. The games are ${VARIANT_IDS.join(' and ')}.` };
  }
  const number = parseDealNumber(text.slice(slash + 1));
  return 'error' in number ? number : { variant, deal: number.deal };
}
