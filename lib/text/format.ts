import { clamp } from '@/lib/board/geometry';
import { capitalised, counted } from './piles';
import type { Deal, Game } from '@/lib/game/game';
import { dealAddress } from '@/lib/rules/deal-address';
import { FOUNDATION } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A date such as `2026-12-25` names a day, not a moment, so no time zone may shift it. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: 'UTC' });

/** Only all is 100%, and only none is 0%. */
export const formatPercent = (share: number): string =>
  `${share % 1 === 0 ? share * 100 : clamp(Math.round(share * 100), 1, 99)}%`;

export const cardsOnFoundations = (game: Game): number => game.position[FOUNDATION].length;

/** The opening automatic moves are not shown as moves until the player has made one. */
export const movesMade = (game: Game): number => (game.started ? game.moves : 0);

/** "Deal 617 · Easy". A shuffle that makes no promise has only its number. */
export function dealTitle({ deal, daily, grade }: Deal): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short' })}`;
  return `Deal ${deal}${grade ? ` · ${capitalised(grade)}` : ''}`;
}

export function shareText(game: Game): string {
  const { name } = VARIANTS[game.variant];
  const what = game.daily ? `the ${name} daily challenge of ${game.daily}` : name;
  const help = game.assisted ? ', with help' : '';
  return (
    `Fourfold: I won ${what} in ${formatTime(game.elapsed)} and ` +
    `${counted(game.moves, 'move')}${help}. Deal ${dealAddress(game)}`
  );
}
