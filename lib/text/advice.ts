import { FOUNDATION, STOCK, topCard, WASTE, type Move, type Position } from '@/lib/rules/position';
import type { Answer } from '@/lib/solver/solve';
import { sentences, t } from './catalogue';
import { cardName, pileInSentence } from './names';

/** A move that is still to be made, so a stock card goes unnamed. */
export function describeHint(position: Position, [from, to]: Move): string {
  if (from === STOCK) return to === WASTE ? t('advice.draw') : t('advice.fill', { to: to.toUpperCase() });
  const values = { card: cardName(topCard(position, from)!), from: pileInSentence(from) };
  if (to === FOUNDATION) return t('advice.to-foundation', values);
  const onto = topCard(position, to);
  return onto ? t('advice.onto-card', { ...values, onto: cardName(onto) }) : t('advice.into-space', values);
}

export const describeLoss = (isStuck: boolean): string => t(isStuck ? 'advice.no-moves' : 'advice.lost');

export const verdictName = (verdict: Answer['verdict'] | 'checking'): string => t(`verdict.${verdict}`);

/** For a lost game: how far it got, and whether its deal could have been won. */
export const describeDeal = (verdict: Answer['verdict'], cards: number): string =>
  sentences(t('loss.progress', { cards }), t(`loss.deal.${verdict}`));
