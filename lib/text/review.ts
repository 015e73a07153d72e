import { untilUncovering } from '@/lib/rules/moves';
import {
  hasFaceDownCards,
  isWon,
  moveCard,
  STOCK,
  topCard,
  WASTE,
  type Move,
  type Position,
} from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { viewOf } from '@/lib/solver/coach/view';
import type { Played } from '@/lib/table/review.svelte';
import { describeHint, describeMove, moveLabel } from './advice';
import { sentences, t } from './catalogue';
import { formatPercent } from './format';

/** A draw that mattered less than this is not called lucky or unlucky. */
export const LEAST_LUCK = 0.05;

const inPoints = (chance: number): number => Math.round(100 * Math.abs(chance));

const change = (from: number, by: number): { from: string; to: string } => ({
  from: formatPercent(from),
  to: formatPercent(from + by),
});

/** A move, what choosing it cost, and what its card brought. */
export function describePlayed({ position, move, number, chance, cost, luck, slip }: Played): string {
  const card = Math.abs(luck) >= LEAST_LUCK && topCard(position, STOCK);
  const buried = move === STOCK + WASTE && cost > 0 && topCard(position, WASTE);
  return sentences(
    buried ? t('review.buried', { number, card: buried }) : describeMove(position, move, number),
    slip ? t(`review.ending.${slip}`) : cost > 0 && t('review.cost', change(chance, -cost)),
    card && t(luck > 0 ? 'review.lucky' : 'review.unlucky', { card, ...change(chance - cost, luck) }),
  );
}

/** A line's first move and its reason. If the line goes on to use the waste's card, that is often the point of it. */
export function describeBetter(variant: Variant, position: Position, line: readonly Move[]): string {
  const fromWaste = untilUncovering(variant, position, line).findIndex(([from]) => from === WASTE);
  const later =
    fromWaste > 0 &&
    hasFaceDownCards(position) &&
    moveLabel(line.slice(0, fromWaste).reduce(moveCard, position), line[fromWaste]);
  return sentences(
    describeHint(position, { move: line[0], reason: reasonFor(variant, viewOf(position), line) }),
    later && t('review.then', { move: later }),
  );
}

export const signedPoints = (chance: number): string =>
  t('review.points', {
    points: inPoints(chance),
    sign: inPoints(chance) === 0 ? '' : chance < 0 ? '−' : '+',
  });

/** For a game with no mistake to show. */
export function describeSoundness(
  hasLuck: boolean,
  firstChance: number,
  { position }: { position: Position },
): string {
  if (hasLuck) return t('review.no-mistake');
  if (firstChance === 0) return t('review.no-win');
  return t(isWon(position) ? 'review.kept-win' : 'review.still-winnable');
}
