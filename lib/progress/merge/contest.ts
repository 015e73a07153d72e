import { countOf, isInProgress, isWonGame, type CurrentGame } from '@/lib/progress/records/current-game';
import { isSamePlay } from '@/lib/progress/records/stored-game';
import { byMeasures, plus } from '@/lib/progress/records/values';

/** Whether whoever made `later` had the last action of `earlier` before them. */
const follows = (later: CurrentGame, { trail: [[origin, count]] }: CurrentGame): boolean =>
  countOf(later, origin) >= count;

/** Play in this install's name that it never made comes from a copy of its profile, whose marks prove nothing. */
function isFromTwin(local: CurrentGame, incoming: CurrentGame, origin: string | undefined): boolean {
  if (local.trail[0][0] !== origin || isSamePlay(local.game, incoming.game)) return false;
  const lead = countOf(incoming, origin) - countOf(local, origin);
  return lead > 0 || (lead === 0 && incoming.trail[0][0] === origin);
}

const byProgress = byMeasures<CurrentGame>(({ generation, actions, game }) => [
  generation,
  actions,
  game.elapsed,
]);

/**
 * Decides which of two copies of a slot stays. The one further on does, unless that would hide live play behind
 * a game that is over or behind its own past: then the other takes a new generation, and so wins everywhere.
 * An unfinished game that loses, without the winner having followed from it, is `displaced` and must be kept.
 */
export function contest(
  local: CurrentGame,
  incoming: CurrentGame,
  { origin, wasWon }: { origin: string | undefined; wasWon: (id: string) => boolean },
): { kept: CurrentGame; displaced?: CurrentGame } {
  const [behind, ahead] = [local, incoming].sort(byProgress);
  const related = !isFromTwin(local, incoming, origin);
  if (related && follows(ahead, behind)) return { kept: ahead };
  const isSameGame = behind.id === ahead.id;
  const overtakes = isInProgress(ahead)
    ? related && isSameGame && follows(behind, ahead)
    : isInProgress(behind) && !wasWon(behind.id) && !(isSameGame && isWonGame(ahead));
  if (overtakes) return { kept: { ...behind, generation: plus(ahead.generation, 1) } };
  const isLost = isInProgress(behind) && !(isSameGame && isSamePlay(behind.game, ahead.game) && !ahead.left);
  return isLost ? { kept: ahead, displaced: behind } : { kept: ahead };
}
