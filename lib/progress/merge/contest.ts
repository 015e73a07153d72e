import { isInProgress, isPartOf, type CurrentGame } from '@/lib/progress/records/current-game';
import { isSame } from '@/lib/progress/records/values';
import { havingBeaten, inOrderOfStaying, stampOf, type Mark } from '@/lib/progress/records/version';

interface Knowledge {
  now: number;
  /** False for a mark in this install's name that it never made: a copy of its profile did, or its lost past. */
  trusts: (mark: Mark) => boolean;
  /** How a game is known to have ended. */
  endingOf: (id: string) => 'won' | 'left' | undefined;
}

/**
 * Decides which of two copies of a slot stays. An unfinished game that loses is `displaced`, and must be kept,
 * unless the winner was played on from it or this device has dealt with it before.
 */
export function contest(
  local: CurrentGame,
  incoming: CurrentGame,
  { now, trusts, endingOf }: Knowledge,
): { kept: CurrentGame; displaced?: CurrentGame; wasLeft?: boolean } {
  const [winner, loser] = inOrderOfStaying([local, incoming], now, ({ game }) => game.elapsed);
  const kept = havingBeaten(winner, loser);
  if (!isInProgress(loser) || (!winner.left && isPartOf(loser, winner))) return { kept };

  const [origin, stamp] = loser.seen[0];
  const reached = stampOf(loser === local ? winner.trail : winner.seen, origin) ?? -1;
  const claimsIt = reached >= stamp && !isSame(winner.seen[0], loser.seen[0]);
  const ending = claimsIt ? endingOf(loser.id) : undefined;
  if (claimsIt && (trusts([origin, loser === local ? reached : stamp]) || ending === 'won')) return { kept };
  // A restored profile meets its own later play. If that left this game as it had been sent out, the player knows.
  return { kept, displaced: loser, wasLeft: ending === 'left' && trusts([origin, stamp]) };
}
