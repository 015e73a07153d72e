import * as v from 'valibot';
import { isFinished } from '@/lib/game/game';
import { GameId, Origin } from './ledger';
import { decodeGame, isSamePlay, StoredGame } from './stored-game';
import { byMeasures, Count, listOf, plus } from './values';

const TRAIL_LENGTH = 12;

/** An install, and how many actions it had made in all when it last acted in this slot. */
const Mark = v.strictTuple([Origin, Count]);
export type Mark = v.InferOutput<typeof Mark>;

/** The game last started in a slot. It stays after it is won or left, so that its ending syncs too. */
export const CurrentGame = v.strictObject({
  id: GameId,
  /** One more than that of the game it replaced. */
  generation: Count,
  actions: Count,
  /** The installs whose play led here, the latest first. It tells play that followed from play apart. */
  trail: v.pipe(listOf(Mark, TRAIL_LENGTH), v.minLength(1)),
  left: v.boolean(),
  game: StoredGame,
});
export type CurrentGame = v.InferOutput<typeof CurrentGame>;

export const isWonGame = ({ game }: CurrentGame): boolean => isFinished(decodeGame(game)!);

export const isInProgress = (current: CurrentGame): boolean => !current.left && !isWonGame(current);

/** Each install once, where it first stands, with its highest count. */
function trailOf(marks: Mark[]): Mark[] {
  const counts = new Map<string, number>();
  for (const [origin, count] of marks) counts.set(origin, Math.max(count, counts.get(origin) ?? 0));
  return [...counts].slice(0, TRAIL_LENGTH);
}

export const acted = (current: CurrentGame, mark: Mark): CurrentGame => ({
  ...current,
  actions: plus(current.actions, 1),
  trail: trailOf([mark, ...current.trail]),
});

/** A game, new or resumed, that takes over a slot. */
export const succeeding = (
  previous: CurrentGame | undefined,
  next: Omit<CurrentGame, 'generation' | 'left'>,
): CurrentGame => ({
  ...next,
  left: false,
  generation: plus(previous?.generation ?? 0, 1),
  trail: trailOf([...(previous?.trail ?? []), ...next.trail]),
});

/** An install's count of actions when it last acted in this slot. */
export const countOf = ({ trail }: CurrentGame, origin: string | undefined): number =>
  trail.find((mark) => mark[0] === origin)?.[1] ?? -1;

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
