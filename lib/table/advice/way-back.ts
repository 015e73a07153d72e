import { history, type Game } from '@/lib/game/game';
import type { Oracle } from './oracle';

const PROBE_MS = 700;
/** The start of a game is worth a longer look, since all hope rests on it. */
const LAST_PROBE_MS = 4000;

/**
 * The cursor of the latest position known to be winnable, `none` if no such position is found, or nothing if the
 * search was cancelled. Between restarts, every position before a winnable one is winnable too, so it can bisect.
 */
export async function findWayBack(game: Game, oracle: Oracle): Promise<number | 'none' | undefined> {
  const positions = history(game);
  const start = game.turns.slice(0, game.cursor).findLastIndex(({ restart }) => restart) + 1;
  let [winnable, doubtful] = [start - 1, game.cursor];
  while (doubtful - winnable > 1) {
    const probe = Math.ceil((winnable + doubtful) / 2);
    const answer = await oracle.ask(game.variant, positions[probe], PROBE_MS);
    if (!answer) return undefined;
    if (answer.verdict === 'winnable') winnable = probe;
    else doubtful = probe;
  }
  if (winnable >= start) return winnable;
  const answer = await oracle.ask(game.variant, positions[0], LAST_PROBE_MS);
  return answer && (answer.verdict === 'winnable' ? 0 : 'none');
}
