import { canLastCardGoUp } from '@/lib/rules/dead-end';
import { positionsAlong } from '@/lib/rules/moves';
import { isWon, STOCK, topCard, WASTE } from '@/lib/rules/position';
import { reasonFor } from '@/lib/solver/coach/reasons';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Exercise, Judgement } from '@/lib/table/review/exercise.svelte';
import type { Played, Review } from '@/lib/table/review/review.svelte';
import { describeHint, describeMove, moveLabel } from './advice';
import { sentences, t } from './catalogue';
import { formatPercent } from './format';

/** A draw that mattered less than this is not called lucky or unlucky. */
const LEAST_LUCK = 0.05;

const change = (from: number, by: number): { from: string; to: string } => ({
  from: formatPercent(from),
  to: formatPercent(from + by),
});

/** A move, what choosing it cost, and what its card brought. */
export function describePlayed({ position, move, number, chance, cost, luck, isOwn }: Played): string {
  const card = Math.abs(luck) >= LEAST_LUCK && topCard(position, STOCK);
  const isFaulted = isOwn && cost > 0 && hasLuckLeft(position);
  const buried = move === STOCK + WASTE && isFaulted && topCard(position, WASTE);
  return sentences(
    buried ? t('review.buried', { number, card: buried }) : describeMove(position, move, number),
    isFaulted && t('review.cost', change(chance, -cost)),
    card && t(luck > 0 ? 'review.lucky' : 'review.unlucky', { card, ...change(chance - cost, luck) }),
  );
}

/** A costly move. Its odds are those of a player who cannot see the stock, so they may be left where no win is. */
export function describeFault(review: Review, step: number): string {
  const played = review.playedAt(step)!;
  const isFatal = review.lostFrom === step + 1 && hasLuckLeft(played.position);
  return sentences(describePlayed({ ...played, luck: 0 }), isFatal && t('review.as-it-lay'));
}

/** The chance from a step, which is none once the game was really lost, whatever the odds looked like. */
export function describeOutlook({ points, standings, lostFrom }: Review, step: number): string | undefined {
  const [{ position }, point] = [standings[step], points.at(step)];
  if (step >= lostFrom) return t('verdict.lost');
  if (!point || isWon(position)) return undefined;
  if (hasLuckLeft(position)) return t('verdict.chance', { chance: formatPercent(point.chance) });
  return t(point.chance > 0 ? 'verdict.winnable' : 'review.no-win-found');
}

/** What became of the win, and whether that was luck. */
export function describeFate({
  turning,
  standings,
  game,
  variant,
  lastWinnable,
  lostFrom,
  mistakes,
}: Review): string {
  if (isWon(game.position)) return mistakes.length > 0 ? '' : t('review.kept-win');
  if (lastWinnable < 0) return t(lostFrom === 0 ? 'loss.deal.lost' : 'review.no-win');
  if (!turning) return t('review.still-winnable');

  const { step, isProved, cause } = turning;
  const number = standings[step].moves + 1;
  if (!isProved)
    return sentences(
      t('review.went.unproved', { number }),
      hasLuckLeft(standings[step].position) && t('review.blind'),
    );
  const hasLastCard = canLastCardGoUp(variant, standings[step + 1].position);
  return sentences(t(`review.went.${cause}`, { number }), !hasLastCard && t('review.no-last-card'));
}

export function describeBest(review: Review, step: number): string {
  const { position, move, number } = review.playedAt(step)!;
  const { move: hasty, gain } = review.points[step].spurned!;
  const instead = { move: moveLabel(position, hasty) };
  return sentences(
    describeMove(position, move, number),
    hasLuckLeft(position)
      ? t('review.best.odds', { ...instead, ...change(review.points[step].chance, -gain) })
      : t('review.best.win', instead),
  );
}

export function describeIdea({ variant }: Review, { idea, start, line }: Exercise): string {
  if (!idea) return describeHint(start, { move: line[0], reason: reasonFor(variant, viewOf(start), line) });
  // Each test tells the types which values this message takes.
  if ('other' in idea) return t(`idea.${idea.code}`, idea);
  return 'card' in idea ? t(`idea.${idea.code}`, idea) : t(`idea.${idea.code}`);
}

/** Every move of the better line. */
export const describeLine = ({ variant }: Review, { start, line }: Exercise): string[] =>
  positionsAlong(variant, start, line.slice(0, -1)).map((position, n) => moveLabel(position, line[n]));

export const describePromise = ({ start, chance }: Exercise): string =>
  hasLuckLeft(start) ? t('review.line.odds', { chance: formatPercent(chance) }) : t('review.line.wins');

export const describeJudgement = (judgement: Judgement): string =>
  judgement.code === 'worse'
    ? t('review.try.worse', { chance: formatPercent(judgement.chance) })
    : t(`review.try.${judgement.code}`);
