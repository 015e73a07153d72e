import type { Game } from '@/lib/game/game';
import { historyIn } from '@/lib/progress/merge/history';
import { asidesIn } from '@/lib/progress/merge/set-aside';
import type { Play } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import type { Records } from '@/lib/progress/records/records';
import { slotOf } from '@/lib/progress/records/slots';
import { encodeGame, isSamePlay } from '@/lib/progress/records/stored-game';
import { isFromRelease1 } from '@/lib/progress/release1/ledger';

/** The record of a game that is on the table, set aside or in the history. It keeps the game from counting twice. */
export function recordOf(records: Records, game: Game): Play | undefined {
  const stored = encodeGame(game);
  const kept = [records.get(gameKey(slotOf(game))), ...asidesIn(records).map(({ current }) => current)];
  const whole = kept.find((each) => isSamePlay(each?.game, stored));
  if (whole) return whole;
  const finished = historyIn(records).find((each) => isSamePlay(each.game, stored));
  if (!finished) return undefined;
  const { id, stamp, won } = finished;
  // The history does not say where a result was counted, so the install that began the game stands in.
  return {
    id,
    left: false,
    game: stored,
    ...(!isFromRelease1(id) && { ended: { origin: id.slice(0, 8), stamp, won } }),
  };
}
