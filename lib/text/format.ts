import { clamp } from '@/lib/board/geometry';
import { wording } from './catalogue';

/** Digits are those of the cards, wherever the player is. */
const DIGITS = { numberingSystem: 'latn' };

/** Kept, because each is slow to make. */
const made = new Map<string, unknown>();

function kept<Options extends object, Format>(
  Kind: new (locale: string, options: Options) => Format,
  locale: string,
  options: Options,
): Format {
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key) as Format;
}

/** Most numbers are small counts, which are the same everywhere, and a new tab need not wait for a formatter. */
export const formatNumber = (value: number): string =>
  value < 1000 ? String(value) : kept(Intl.NumberFormat, wording().locale, DIGITS).format(value);

/** Takes the marks out of a number that is written just as it would be here, such as 1.000 in German. */
export function ungrouped(typed: string): string {
  const digits = typed.replace(/\D/g, '');
  return formatNumber(Number(digits)) === typed.trim() ? digits : typed;
}

/** Only all is 100%, and only none is 0%. */
export const formatPercent = (share: number): string =>
  kept(Intl.NumberFormat, wording().locale, { ...DIGITS, style: 'percent' as const }).format(
    share % 1 === 0 ? share : clamp(share, 0.01, 0.99),
  );

export function listOf(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  const { language } = wording();
  // The English is British, with no comma before "and".
  return kept(Intl.ListFormat, language === 'en' ? 'en-GB' : language, { type }).format(items);
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const formatTimeIfAny = (ms: number | undefined): string => (ms === undefined ? '–' : formatTime(ms));

/** No formatter is kept for this, since it would go on in a time zone that the device has left. */
export const formatMoment = (
  at: number,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string => new Date(at).toLocaleString(wording().locale, { ...parts, ...DIGITS });

/** A date such as `2026-12-25` names a day of the dailies' calendar, so no time zone or other calendar may shift it. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  formatMoment(Date.parse(date), { ...parts, timeZone: 'UTC', calendar: 'gregory' });
