import * as v from 'valibot';
import { isFinished } from '@/lib/game/game';
import { Count, MarkList, marksOf, VERSION, versionAfter } from '@/lib/progress/storage';
import type { Key, Records } from '@/lib/progress/storage';
import { GAME_PREFIX, slotName, type Slot } from './slots';
import { decodeGame, isSamePlay, StoredGame } from './stored-game';

/** A longer break than this ends a sitting. */
const BREAK_MS = 30 * 60_000;

/** Ids are random numbers below this, which take seven characters in a result. */
export const GAME_IDS = 45 ** 7;

/** The game last played in a slot. It stays after it is won, so that its ending syncs too. */
export const CurrentGame = v.object({
  id: Count,
  ...VERSION,
  /** The play that led here. Unlike `seen`, it leaves out what was only beaten in a merge. */
  trail: MarkList,
  /** When the sitting of its last move began. */
  since: Count,
  /** How it was counted, if it has ended before. */
  ended: v.optional(v.picklist(['left', 'won'])),
  game: StoredGame,
});
export type CurrentGame = v.InferOutput<typeof CurrentGame>;

export const gameKey = (slot: Slot): Key<CurrentGame> => GAME_PREFIX + slotName(slot);

export const isWonGame = ({ game }: CurrentGame): boolean => isFinished(decodeGame(game)!);

export function inProgressAt(records: Records, slot: Slot): CurrentGame | undefined {
  const current = records.get(gameKey(slot));
  return current && !isWonGame(current) ? current : undefined;
}

export type Play = Pick<CurrentGame, 'id' | 'ended' | 'game'> & Partial<Pick<CurrentGame, 'trail'>>;

/** A slot's record after a move, in its own game or in another that takes its place. */
export function afterMove(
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
export const isPartOf = (part: Play, whole: Play): boolean =>
  part.id === whole.id &&
  part.game.folded?.moves === whole.game.folded?.moves &&
  whole.game.turns.startsWith(part.game.turns);

/** Whether two records hold one game at one point. */
export const isCopyOf = (a: Play | undefined, b: Play | undefined): boolean =>
  a?.id === b?.id && isSamePlay(a?.game, b?.game);
