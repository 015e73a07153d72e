import { clamp } from '@/lib/board/geometry';

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const NO_FIGURE = '–';

export const formatTimeIfAny = (ms: number | undefined): string =>
  ms === undefined ? NO_FIGURE : formatTime(ms);

/** A date such as `2026-12-25` names a day, not a moment, so no time zone may shift it. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: 'UTC' });

/** Only all is 100%, and only none is 0%. */
export const formatPercent = (share: number): string =>
  `${share % 1 === 0 ? share * 100 : clamp(Math.round(share * 100), 1, 99)}%`;

export const formatMoment = (
  at: number,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string => new Date(at).toLocaleString(undefined, parts);
