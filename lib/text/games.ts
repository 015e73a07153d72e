import { cardsOnFoundations, isFinished, type Deal, type Game } from '@/lib/game/game';
import { isInPar, movesUsed } from '@/lib/game/par';
import type { Settings } from '@/lib/progress';
import { dealAddress } from '@/lib/rules/deal-address';
import { levelOf } from '@/lib/rules/quick';
import type { RelativeId } from '@/lib/rules/variants';
import type { Advisor } from '@/lib/table/advisor.svelte';
import type { Outcome } from '@/lib/table/review/outcomes.svelte';
import { labels, t } from './catalogue';
import { formatDate, formatMoment, formatTime, ungrouped } from './format';
import { lessonTitle } from './lessons';
import { gameName } from './names';

/** "Deal 617 · Easy". A shuffle that makes no promise has only its number. */
export function dealTitle({ deal, daily, grade, quick, lesson }: Deal): string {
  if (lesson) return lessonTitle(lesson);
  if (quick)
    return labels(
      t('quick.hand', { hand: String(quick.number) }),
      t('quick.level', { level: levelOf(quick.number) }),
    );
  return daily
    ? labels(t('summary.daily'), formatDate(daily, { day: 'numeric', month: 'short' }))
    : labels(t('summary.deal', { deal: String(deal) }), grade && t(`difficulty.${grade}`));
}

/** A deal's number as it is typed in this language, with or without the word before it, in the form that the rules read. */
export function typedDeal(typed: string): string {
  const word = t('summary.deal', { deal: '' }).trim().toLowerCase();
  const text = typed.trim();
  return ungrouped(text.toLowerCase().startsWith(word) ? text.slice(word.length) : text);
}

export const describeRelative = (id: RelativeId): { differs: string; level: string; odds: string } => ({
  differs: t(`game.${id}.differs`),
  level: t(`game.${id}.level`),
  odds: t(`game.${id}.odds`),
});

type Hiding = Pick<Settings, 'hideCounters'>;

const counters = (game: Game, { hideCounters }: Hiding): string[] =>
  hideCounters ? [] : [t('summary.moves', { count: game.moves }), formatTime(game.elapsed)];

/** "12/52 cards · 30 moves · 2:05". */
export const describeProgress = (game: Game, settings: Hiding): string =>
  game.quick
    ? t('quick.used', { used: movesUsed(game), par: game.quick.par })
    : labels(t('summary.cards', { count: cardsOnFoundations(game) }), ...counters(game, settings));

/** "98 moves · 3:10 · 25 Dec 2026", after the cards that went up if it was not won. */
export const describeEnding = (game: Game, at: number, settings: Hiding): string =>
  labels(
    ...(isFinished(game) ? counters(game, settings) : [describeProgress(game, settings)]),
    formatMoment(at, { dateStyle: 'medium' }),
  );

export const outcomeName = ({ assisted }: Game, outcome: Outcome): string =>
  outcome === 'won'
    ? t('summary.won', { helped: assisted })
    : t(outcome === 'lost' ? 'verdict.lost' : 'summary.left');

/** "Four Seasons · Quick hand". */
export const playTitle = ({ variant, daily, quick, lesson }: Deal): string =>
  labels(
    gameName(variant),
    daily && t('dialog.daily'),
    quick && t('quick.name'),
    lesson !== undefined && lessonTitle(lesson),
  );

/** Why a win could not set a best time or fewest moves, if it could not. */
export function describeNoRecord({ assisted, replayed }: Game, wasWonBefore: boolean): string | undefined {
  if (wasWonBefore) return t('win.no-record.won-before');
  if (assisted) return t('win.no-record.helped');
  return replayed ? t('win.no-record.replayed') : undefined;
}

/** What is left to play for in a quick hand. */
export function describeAim(game: Game, par: number, { prospect, demo }: Advisor): string {
  if (isFinished(game) || demo || prospect.kind === 'lost') return t('quick.goal', { par });
  if (movesUsed(game) > par) return t('quick.goal.over');
  return game.assisted ? t('quick.goal.helped') : t('quick.goal', { par });
}

/** How a quick hand that is cleared stands to its par. */
export function describeCleared(game: Game, par: number): string {
  if (isInPar(game)) return t('quick.in-par', { par });
  return movesUsed(game) > par ? t('quick.over-par', { used: movesUsed(game), par }) : t('quick.helped');
}

export function shareText(game: Game, { hideCounters }: Hiding): string {
  const result = {
    game: gameName(game.variant),
    time: formatTime(game.elapsed),
    moves: game.moves,
    helped: game.assisted,
    timed: !hideCounters,
    address: dealAddress(game),
  };
  if (game.quick) return t('quick.result', { ...result, used: movesUsed(game), par: game.quick.par });
  return game.daily
    ? t('win.daily-result', { ...result, date: formatDate(game.daily, { dateStyle: 'long' }) })
    : t('win.result', result);
}
