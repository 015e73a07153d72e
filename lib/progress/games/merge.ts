// Which of two copies of a slot stays, and what becomes of the other.
import { outcomeOf } from '@/lib/progress/results';
import {
  Count,
  havingBeaten,
  inOrderOfStaying,
  INSTALL_KEY,
  isSame,
  listOf,
  stampOf,
} from '@/lib/progress/storage';
import type { Key, Mark, Records } from '@/lib/progress/storage';
import { gameKey, isPartOf, isWonGame, type CurrentGame } from './current-game';
import { addToHistory, historyIn, type Finished } from './history';
import { addAside, asidesIn, setAside, type Aside } from './set-aside';
import { slotName, slotOf, type Slot } from './slots';
import { amended } from './stored-game';

// A restored or copied profile plays under a name that other play has used too. A higher stamp then no longer
// proves that one game followed from another, so each install remembers the stamps that it has sent out or heard.
const OWN_STAMPS_KEPT = 100;
export const OwnStamps = listOf(Count, OWN_STAMPS_KEPT);
export const ownStampsKey = (slot: Slot): Key<number[]> => `local/v2/own-stamps/${slotName(slot)}`;

/** Whether a mark is in this install's name, and yet was made by a copy of its profile, or in its lost past. */
function isByDouble(records: Records, slot: Slot, [origin, stamp]: Mark): boolean {
  if (origin !== records.get(INSTALL_KEY)?.origin) return false;
  const stamps = records.get(ownStampsKey(slot)) ?? [];
  return !stamps.includes(stamp) && (stamps.length < OWN_STAMPS_KEPT || stamp > stamps[0]);
}

/** Must be called before a game leaves this device. */
export function rememberOwnStamps(records: Records, { seen, trail, game }: CurrentGame): void {
  const origin = records.get(INSTALL_KEY)?.origin;
  const own = origin ? [seen, trail].flatMap((marks) => stampOf(marks, origin) ?? []) : [];
  if (own.length === 0) return;
  const key = ownStampsKey(slotOf(game));
  const stamps = new Set([...(records.get(key) ?? []), ...own]);
  records.set(key, [...stamps].sort((a, b) => a - b).slice(-OWN_STAMPS_KEPT));
}

/** Nothing more, or it is set aside quietly, or with a notice. */
type Fate = 'dropped' | 'put-away' | 'displaced';

function fateOf(records: Records, loser: CurrentGame, winner: CurrentGame, isLocal: boolean): Fate {
  // A win lives on in the statistics, and a part of a game in the whole.
  if (isWonGame(loser) || isPartOf(loser, winner)) return 'dropped';

  // The table may only give way to play that followed from it. An incoming copy may also have lost here before.
  const slot = slotOf(loser.game);
  const [origin, stamp] = loser.seen[0];
  const reached = stampOf(isLocal ? winner.trail : winner.seen, origin) ?? -1;
  if (reached < stamp || isSame(winner.seen[0], loser.seen[0])) return 'displaced';
  if (!isByDouble(records, slot, [origin, isLocal ? reached : stamp])) return 'dropped';

  // What is left is a restored or copied profile, meeting other play in its own name.
  const outcome = outcomeOf(records, loser.game.variant, loser.id);
  if (outcome === 'won') return 'dropped';
  // The game had been sent out as it stands here, and the player then chose to leave it.
  return outcome && !isByDouble(records, slot, loser.seen[0]) ? 'put-away' : 'displaced';
}

export function mergeGame(records: Records, incoming: CurrentGame, now: number): void {
  const key = gameKey(slotOf(incoming.game));
  const local = records.get(key) ?? incoming;
  const [winner, loser] = inOrderOfStaying([local, incoming], now, ({ game }) => game.elapsed);
  const fate = fateOf(records, loser, winner, loser === local);
  const kept = havingBeaten(winner, loser);
  const hasHadHelp = loser.id === winner.id && loser.game.assisted && !isWonGame(winner);
  records.set(key, hasHadHelp ? { ...kept, game: amended(kept.game, { assisted: true }) } : kept);
  rememberOwnStamps(records, incoming);
  if (fate !== 'dropped') setAside(records, loser, now, { announced: fate === 'displaced' });
}

/** The games that do not sync, but do go into a backup. */
export interface KeptGames {
  asides: Aside[];
  finished: Finished[];
}

export const keptGamesIn = (records: Records): KeptGames => ({
  asides: asidesIn(records),
  finished: historyIn(records),
});

/** Passes over a set-aside game that this device has as far on, or has won since. */
export function mergeKeptGames(records: Records, { asides, finished }: KeptGames): void {
  for (const each of finished) addToHistory(records, each);
  const won = historyIn(records).flatMap((each) => (each.won ? each.id : []));
  const kept = asidesIn(records).map(({ current }) => current);
  for (const { stamp, current } of asides) {
    const copies = kept.concat(records.get(gameKey(slotOf(current.game))) ?? []);
    const isOver = won.includes(current.id) || outcomeOf(records, current.game.variant, current.id) === 'won';
    if (!isOver && !copies.some((copy) => isPartOf(current, copy)))
      addAside(records, { stamp, current, announced: false });
  }
}
