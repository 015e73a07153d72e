import type { DealProblem } from '@/lib/rules/deal-address';
import { LAST_HAND } from '@/lib/rules/quick';
import type { Refusal } from '@/lib/rules/refusal';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { t } from './catalogue';
import { listOf } from './format';

const LONGEST_QUOTE = 40;

export function describeRefusal(refusal: Refusal): string {
  if ('onto' in refusal) return t(`refusal.${refusal.code}`, refusal);
  if (refusal.code !== 'foundation-needs') return t(`refusal.${refusal.code}`);
  const { rank, suit } = refusal.needs;
  return suit ? t('refusal.suit-needs', { suit, rank }) : t('refusal.foundation-needs', { rank });
}

export function describeDealProblem({ code, text }: DealProblem): string {
  const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const values = {
    text: quoted,
    last: code === 'no-such-hand' ? LAST_HAND : LAST_DEAL,
    games: listOf(VARIANT_IDS),
  };
  return t(`deal-problem.${code}`, values);
}
