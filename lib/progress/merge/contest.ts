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

/** What becomes of the copy that does not stay: nothing, or it is set aside quietly, or with a notice. */
type Fate = 'dropped' | 'put-away' | 'displaced';

function fateOf(
  loser: CurrentGame,
  winner: CurrentGame,
  isLocal: boolean,
  { trusts, endingOf }: Knowledge,
): Fate {
  // A game that is over lives on in the statistics.
  if (!isInProgress(loser)) return 'dropped';
  // The winner has all of its moves.
  if (!winner.left && isPartOf(loser, winner)) return 'dropped';

  // The table may only give way to play that followed from it. An incoming copy may also have lost here before.
  const [origin, stamp] = loser.seen[0];
  const reached = stampOf(isLocal ? winner.trail : winner.seen, origin) ?? -1;
  if (reached < stamp || isSame(winner.seen[0], loser.seen[0])) return 'displaced';
  if (trusts([origin, isLocal ? reached : stamp])) return 'dropped';

  // What is left is a restored or copied profile, meeting other play in its own name.
  const ending = endingOf(loser.id);
  if (ending === 'won') return 'dropped';
  // The game had been sent out as it stands here, and the player then chose to leave it.
  if (ending === 'left' && trusts([origin, stamp])) return 'put-away';
  return 'displaced';
}

/** Decides which of two copies of a slot stays, and what becomes of the other. */
export function contest(
  local: CurrentGame,
  incoming: CurrentGame,
  knowledge: Knowledge,
): { kept: CurrentGame; loser: CurrentGame; fate: Fate } {
  const [winner, loser] = inOrderOfStaying([local, incoming], knowledge.now, ({ game }) => game.elapsed);
  return {
    kept: havingBeaten(winner, loser),
    loser,
    fate: fateOf(loser, winner, loser === local, knowledge),
  };
}
