import { rankAbove, rankOf, RANKS, type Rank } from './cards';
import { baseRank, foundationsOf } from './foundations';
import type { Position } from './position';
import { rankRefusal } from './refusal';
import type { Variant } from './variant';

const MOST_POSITIONS = 3000;

/**
 * For a game with no stock, no use for spaces and one foundation: whether any shuffling of the piles brings the
 * rank that it needs to the top. Nothing if there are too many ways to try.
 */
export function canAnyCardGoUp(variant: Variant, position: Position): boolean | undefined {
  const needed = foundationsOf(variant, position)[0].needs?.rank;
  const base = baseRank(variant, position);
  const fits = new Set(
    RANKS.flatMap((rank) =>
      RANKS.filter((onto) => !rankRefusal(variant, base, rank, onto)).map((onto) => rank + onto),
    ),
  );
  const seen = new Set([variant.tableau.map((pile) => position[pile].map(rankOf).join('')).join()]);
  for (const text of seen) {
    if (seen.size > MOST_POSITIONS) return undefined;
    const piles = text.split(',');
    const tops = piles.map((pile) => pile.slice(-1) as Rank);
    if (!needed || tops.includes(needed)) return true;
    for (const [from, rank] of tops.entries()) {
      for (const [to, onto] of tops.entries()) {
        if (fits.has(rank + onto))
          seen.add(
            piles
              .with(from, piles[from].slice(0, -1))
              .with(to, piles[to] + rank)
              .join(),
          );
      }
    }
  }
  return false;
}

/** The last card to go up is alone in its pile. Where spaces stay empty, one of its rank must lie at a pile's bottom. */
export function canLastCardGoUp(variant: Variant, position: Position): boolean {
  const last = rankAbove(baseRank(variant, position), RANKS.length - 1);
  const bottoms = variant.tableau.flatMap((pile) => position[pile].slice(0, 1));
  return variant.spaces !== 'stay-empty' || bottoms.map(rankOf).includes(last);
}
