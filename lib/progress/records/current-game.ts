import * as v from 'valibot';
import { isFinished } from '@/lib/game/game';
import { GameId, Origin } from './ledger';
import { decodeGame, StoredGame } from './stored-game';
import { Count, listOf, plus } from './values';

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
