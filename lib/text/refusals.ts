import type { DealProblem } from '@/lib/rules/deal-address';
import type { Refusal } from '@/lib/rules/refusal';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { listOf, t } from './catalogue';
import { anyOfRank, rankName, suitName } from './names';

const LONGEST_QUOTE = 40;

export function describeRefusal(refusal: Refusal): string {
  if ('onto' in refusal) {
    return t(`refusal.${refusal.code}`, { card: anyOfRank(refusal.rank), onto: anyOfRank(refusal.onto) });
  }
  if (refusal.code !== 'foundation-needs') return t(`refusal.${refusal.code}`);
  const { rank, suit } = refusal.needs;
  return suit
    ? t('refusal.suit-needs', { suit: suitName(suit), rank: rankName(rank) })
    : t('refusal.foundation-needs', { card: anyOfRank(rank) });
}

export function describeDealProblem({ code, text }: DealProblem): string {
  const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const values = { text: quoted, last: LAST_DEAL, games: listOf(VARIANT_IDS) };
  return t(`deal-problem.${code}`, values);
}
