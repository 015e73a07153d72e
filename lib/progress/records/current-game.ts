import * as v from 'valibot';
import { isFinished } from '@/lib/game/game';
import { decodeGame, isSamePlay, StoredGame } from './stored-game';
import { Count } from './values';
import { Marks, marksOf, Origin, VERSION, versionAfter } from './version';

/** A longer break than this ends a sitting. */
const BREAK_MS = 30 * 60_000;

/** The install on which a game was begun, then a random name. The first release put a dot and a number. */
export const GameId = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}(-[0-9a-z]{5}|\.(0|[1-9]\d{0,8}))$/));

export const isBegunOn = (id: string, origin: string | undefined): boolean => id.slice(0, 8) === origin;

/** The game last started in a slot. It stays after it is won or left, so that its ending syncs too. */
export const CurrentGame = v.object({
  id: GameId,
  ...VERSION,
  /** The play that led here. Unlike `seen`, it leaves out what was only beaten in a merge. */
  trail: Marks,
  /** When the sitting of its last action began. */
  since: Count,
  left: v.boolean(),
  /** Its latest result in the statistics, if it has been won or left before. */
  ended: v.optional(v.strictObject({ origin: Origin, stamp: Count, won: v.boolean() })),
  game: StoredGame,
});
export type CurrentGame = v.InferOutput<typeof CurrentGame>;

export const isWonGame = ({ game }: CurrentGame): boolean => isFinished(decodeGame(game)!);

export const isInProgress = (current: CurrentGame): boolean => !current.left && !isWonGame(current);

export type Play = Pick<CurrentGame, 'id' | 'left' | 'ended' | 'game'> & Partial<Pick<CurrentGame, 'trail'>>;

/** A slot's record after an action: a move in its game, or another game taking its place. */
export function acted(
  previous: CurrentGame | undefined,
  play: Play,
  origin: string,
  now: number,
): CurrentGame {
  const version = versionAfter(previous, origin, now);
  const trail = marksOf(version.seen[0], [...(previous?.trail ?? []), ...(play.trail ?? [])]);
  const isSameSitting = previous?.id === play.id && Math.abs(now - previous.at) <= BREAK_MS;
  return { ...play, ...version, trail, since: isSameSitting ? previous.since : now };
}

/** Whether every turn of one copy of a game is in another too. */
export const isPartOf = (part: CurrentGame, whole: CurrentGame): boolean =>
  part.id === whole.id &&
  part.game.base?.moves === whole.game.base?.moves &&
  whole.game.turns.startsWith(part.game.turns);

/** Whether two records hold one game at one point. Their clocks may differ. */
export const isCopyOf = (a: CurrentGame | undefined, b: CurrentGame): boolean =>
  a?.id === b.id && isSamePlay(a.game, b.game);
