import * as v from 'valibot';
import { isFinished } from '@/lib/game/game';
import { GameId, Origin } from './ledger';
import { decodeGame, StoredGame } from './stored-game';
import { byMeasures, Count, listOf, plus } from './values';

const TRAIL_LENGTH = 12;

/** An install, and the generation and action count at which it last acted in this slot. */
const Mark = v.strictTuple([Origin, Count, Count]);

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

/** Counts an action by the install `origin`. */
export function acted(current: CurrentGame, origin: string): CurrentGame {
  const actions = plus(current.actions, 1);
  const others = current.trail.filter(([other]) => other !== origin).slice(0, TRAIL_LENGTH - 1);
  return { ...current, actions, trail: [[origin, current.generation, actions], ...others] };
}

/** A game that takes over a slot. */
export const succeeding = (
  previous: CurrentGame | undefined,
  { id, actions, game }: Pick<CurrentGame, 'id' | 'actions' | 'game'>,
): CurrentGame => ({
  ...{ id, actions, game, left: false },
  generation: plus(previous?.generation ?? 0, 1),
  trail: previous?.trail ?? [],
});

/** Whether whoever made `later` had the last action of `earlier` before them. */
function follows(later: CurrentGame, earlier: CurrentGame): boolean {
  const [origin, generation, actions] = earlier.trail[0];
  const mark = later.trail.find(([other]) => other === origin);
  if (!mark) return false;
  // Equal marks with different play come from two copies of one profile.
  if (mark[1] === generation && mark[2] === actions && mark === later.trail[0]) {
    return later.game.turns === earlier.game.turns && later.game.deal === earlier.game.deal;
  }
  return (mark[1] - generation || mark[2] - actions) >= 0;
}

const byProgress = byMeasures<CurrentGame>(({ generation, actions, game }) => [
  generation,
  actions,
  game.elapsed,
]);

/**
 * Decides which of two copies of a slot stays. The one further on does, unless that would hide live play behind
 * a game that is over or behind its own past: then the other takes a new generation, and so wins everywhere.
 * An unfinished game that loses without the winner having followed from it is `displaced`, and must be kept.
 */
export function contest(
  a: CurrentGame,
  b: CurrentGame,
  wasWon: (id: string) => boolean,
): { kept: CurrentGame; displaced?: CurrentGame } {
  const [behind, ahead] = [a, b].sort(byProgress);
  if (follows(ahead, behind)) return { kept: ahead };
  const overtakes = isInProgress(ahead)
    ? behind.id === ahead.id && follows(behind, ahead)
    : isInProgress(behind) && !wasWon(behind.id) && !(behind.id === ahead.id && isWonGame(ahead));
  if (overtakes) return { kept: { ...behind, generation: plus(ahead.generation, 1) } };
  return isInProgress(behind) ? { kept: ahead, displaced: behind } : { kept: ahead };
}
