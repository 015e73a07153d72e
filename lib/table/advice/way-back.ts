import { history, type Game } from '@/lib/game/game';
import { movesOf } from '@/lib/game/turns';
import { untilUncovering } from '@/lib/rules/moves';
import type { Move, Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { hasLuckLeft, viewOf } from '@/lib/solver/coach/view';
import type { Oracle, Solver } from './oracle';

const PROBE_MS = 700;
/** The start of a game is worth a longer look, since all hope rests on it. */
const LAST_PROBE_MS = 4000;
/** With less of a chance than this, even a blunder costs too little to be seen, so no move is called sound. */
const LEAST_CHANCE_TO_JUDGE = 0.2;

/**
 * The index of the last of one line's positions that is found to be winnable, -1 if none is, or nothing if the search
 * was cancelled. Every position before a winnable one is winnable too, so it can bisect.
 */
export async function lastWinnable(
  oracle: Oracle,
  variant: VariantId,
  positions: readonly Position[],
): Promise<number | undefined> {
  let [winnable, doubtful] = [-1, positions.length];
  while (doubtful - winnable > 1) {
    const probe = Math.ceil((winnable + doubtful) / 2);
    const answer = await oracle.ask(variant, positions[probe], PROBE_MS);
    if (!answer) return undefined;
    if (answer.verdict === 'winnable') winnable = probe;
    else doubtful = probe;
  }
  return winnable;
}

/** The cursor of the latest position known to be winnable, `none` if there is none, or nothing if cancelled. */
async function lastWinnableCursor(game: Game, oracle: Oracle): Promise<number | 'none' | undefined> {
  const positions = history(game);
  const start = game.turns.slice(0, game.cursor).findLastIndex(({ restart }) => restart) + 1;
  const winnable = await lastWinnable(oracle, game.variant, positions.slice(start, -1));
  if (winnable !== -1) return winnable === undefined ? undefined : start + winnable;
  const answer = await oracle.ask(game.variant, positions[0], LAST_PROBE_MS);
  return answer && (answer.verdict === 'winnable' ? 0 : 'none');
}

export interface WayBack {
  cursor: number;
  /** The move that was made from there. */
  undone: Move;
  /** Whether that was as good as any, from what could be seen. */
  wasSound: boolean;
}

export async function findWayBack(
  game: Game,
  oracle: Oracle,
  solver: Solver,
): Promise<WayBack | 'none' | undefined> {
  const cursor = await lastWinnableCursor(game, oracle);
  if (typeof cursor !== 'number') return cursor;
  const position = history(game)[cursor];
  const moves = untilUncovering(
    VARIANTS[game.variant],
    position,
    game.turns
      .slice(cursor)
      .map(movesOf)
      .find((each) => each.length > 0)!,
  );
  const way = { cursor, undone: moves[0], wasSound: false };
  if (!hasLuckLeft(position)) return way;
  const weighed = await solver.ask('weigh', { variant: game.variant, view: viewOf(position), moves });
  if (weighed === 'failed') return way;
  const wasSound = weighed?.every(({ cost, chance }) => cost === 0 && chance >= LEAST_CHANCE_TO_JUDGE);
  return wasSound === undefined ? undefined : { ...way, wasSound };
}
