// What a move does to the records.
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import { turnsToText } from '@/lib/game/turns';
import type { Best, NewResult } from '@/lib/progress/results';
import { STALE } from '@/lib/progress/storage/journal';
import type { Records } from '@/lib/progress/storage/records';
import { isInTheFuture, plus, stampAfter } from '@/lib/progress/storage/values';
import { choose, originIn, type Moment } from '@/lib/progress/storage/version';
import { afterMove, GAME_IDS, gameKey, inProgressAt, isCopyOf, isPartOf, isWonGame } from './current-game';
import type { CurrentGame, Play } from './current-game';
import { addToHistory, historyIn } from './history';
import { asidesIn, dropAsides, setAside } from './set-aside';
import { LAST_PLAYED_KEY, slotName, slotOf, SLOTS, type Slot } from './slots';
import { amended, decodeGame, encodeGame, isSamePlay, type StoredGame } from './stored-game';
import { rememberTry, wasHelped } from './tried';
import { waitingAt, waitingKey, type Waiting } from './waiting';

/** A game that has been won or left. */
export interface Ending {
  game: Game;
  /** When its last sitting began. */
  since: number;
  /** How it would stand in the statistics. */
  result: Omit<NewResult, 'group'>;
}

/** Counts an ending as its mode does, and returns the bests that it sets. */
export type Score = (records: Records, ending: Ending, moment: Moment) => Best[];

export type Scored = Moment & { score: Score };

/** Counts a game, unless it was won before. Returns it as it should be kept from now on. */
function end(records: Records, current: CurrentGame, moment: Scored): { ended: CurrentGame; bests: Best[] } {
  const { id, since, at, seen, ended } = current;
  if (ended === 'won') return { ended: current, bests: [] };
  const game = decodeGame(current.game)!;
  const won = isFinished(game);
  // A game that was only found here, and never played, was given up when it was last played.
  const wasForgotten = !won && seen[0][0] !== originIn(records, moment);
  const result = {
    ...{ game: id, deal: game.start ? 0 : game.deal, won, helped: game.assisted, again: ended === 'left' },
    ...{ replayed: won && game.replayed, seconds: won ? Math.floor(game.elapsed / 1000) : 0 },
    ...{ moves: won ? game.moves : 0, at: wasForgotten ? at : undefined },
  };
  const stamp = stampAfter(historyIn(records)[0]?.stamp ?? 0, moment.now);
  addToHistory(records, { stamp, at: moment.now, id, won, game: current.game });
  const bests = moment.score(records, { game, since, result }, moment);
  return { ended: { ...current, ended: won ? 'won' : 'left' }, bests };
}

/** Makes a move the slot's latest. Any other game that was in progress there is set aside. */
function save(records: Records, play: Play, waiting: Waiting | undefined, moment: Scored): Best[] {
  const slot = slotOf(play.game);
  const previous = records.get(gameKey(slot));
  const origin = originIn(records, moment);
  const isOwn = previous?.id === play.id && !waiting?.resumed;
  if (!isOwn || previous.seen[0][0] !== origin) rememberTry(records, play.game);
  if (previous && !isOwn && !isWonGame(previous) && !isPartOf(previous, play)) {
    const isLeft = waiting?.leaves && previous.id !== play.id;
    rememberTry(records, previous.game);
    setAside(records, isLeft ? end(records, previous, moment).ended : previous, moment.now);
  }
  if (waiting || previous?.id !== play.id) records.set(waitingKey(slot), undefined);

  // Switching to a variant leads to the latest of its slots, so their times are kept in order.
  const times = SLOTS.filter(({ variant, mode }) => variant === slot.variant && mode !== slot.mode)
    .map((other) => records.get(gameKey(other))?.at ?? 0)
    .filter((at) => !isInTheFuture(at, moment.now));
  const current = afterMove(previous, play, origin, stampAfter(Math.max(0, ...times), moment.now));
  const { ended = current, bests = [] } = isWonGame(current) ? end(records, current, moment) : {};
  records.set(gameKey(slot), ended);
  choose(records, LAST_PLAYED_KEY, slotName(slot), moment);
  return bests;
}

/** Saves a new value of a game, but for its time. `waiting` is what the page showed, if that was not the slot's game. */
export function play(
  records: Records,
  game: Game,
  waiting: Waiting | undefined,
  moment: Scored,
): Best[] | typeof STALE {
  const slot = slotOf(game);
  const current = records.get(gameKey(slot));
  const isOfDeal = (other: { game: StoredGame } | undefined): boolean =>
    other !== undefined && isSameDeal(decodeGame(other.game)!, game);
  if (!game.started) {
    const now = waitingAt(records, slot);
    if (now ? !isOfDeal(now) : inProgressAt(records, slot)) return STALE;
    records.set(waitingKey(slot), { ...now, game: encodeGame(game) });
    return [];
  }
  // A won game's own deal may be waiting to be played again, but an undo keeps every turn.
  const undoesWin =
    current && isWonGame(current) && !isFinished(game) && current.game.turns === turnsToText(game.turns);
  const shown =
    waiting?.resumed && isOfDeal(waiting) ? { ...waiting.resumed, game: waiting.game } : undefined;
  const continued = shown ?? (undoesWin ? current : waiting ? undefined : inProgressAt(records, slot));
  if (continued && !isOfDeal(continued)) return STALE;
  const { elapsed = 0, assisted = false } = continued?.game ?? {};
  const stored = encodeGame({ ...game, elapsed, assisted: assisted || wasHelped(records, game) });
  if (isSamePlay(continued?.game, stored)) return [];
  if (shown) dropAsides(records, (aside) => isCopyOf(aside, shown));
  const id = Math.floor(moment.random * GAME_IDS);
  return save(records, { id, ...continued, game: stored }, waiting, moment);
}

/** Takes up a game again at an earlier point. It is the same game, so it has one copy, and counts once. */
export function reopen(records: Records, id: number, earlier: Game, moment: Scored): void {
  const slot = slotOf(earlier);
  const copies = [records.get(gameKey(slot)) ?? [], asidesIn(records).map(({ current }) => current)].flat();
  const copy = copies.find((each) => each.id === id);
  const finished = historyIn(records).find((each) => each.id === id);
  const ended = finished?.won ? 'won' : (copy?.ended ?? (finished && 'left'));
  const { resumed, ...waiting } = waitingAt(records, slot) ?? {};
  dropAsides(records, (aside) => aside.id === id);
  rememberTry(records, earlier);
  save(
    records,
    { ...copy, id, ...(ended && { ended }), game: encodeGame(earlier) },
    waiting as Waiting,
    moment,
  );
}

/** Changes the game that a slot shows in a way that is not play, so that it beats no other device's moves. */
function amend(
  records: Records,
  slot: Slot,
  change: (play: Partial<Play> & Pick<Play, 'game'>) => StoredGame,
): void {
  const [waiting, current] = [waitingAt(records, slot), inProgressAt(records, slot)];
  if (waiting)
    records.set(waitingKey(slot), { ...waiting, game: change({ ...waiting.resumed, game: waiting.game }) });
  if (current) records.set(gameKey(slot), { ...current, game: change(current) });
}

/** Time goes to the game that it was spent on or to none, whatever moves other tabs have made in it. */
export function spend(records: Records, slot: Slot, spentOn: number | undefined, ms: number): void {
  amend(records, slot, ({ id, game }) =>
    game.started && id === spentOn && ms > 0
      ? amended(game, { elapsed: plus(game.elapsed, Math.round(ms)) })
      : game,
  );
}

export function noteHelp(records: Records, helped: Game): void {
  rememberTry(records, { ...helped, assisted: true });
  const isHelped = (deal: Deal): boolean => isSameDeal(deal, helped);
  amend(records, slotOf(helped), ({ game }) =>
    isHelped(decodeGame(game)!) ? amended(game, { assisted: true }) : game,
  );
}

/** Whether a slot still holds the play that a page drew. */
export const stillHolds = (records: Records, slot: Slot, drawn: CurrentGame | undefined): boolean =>
  isSamePlay(records.get(gameKey(slot))?.game, drawn?.game);

/** Keeps play that a page showed, but could not save because the slot had moved on. */
export function rescue(records: Records, lost: CurrentGame, moment: Scored): void {
  const current = records.get(gameKey(slotOf(lost.game)));
  if (current && isPartOf(lost, current)) return;
  if (!isWonGame(lost)) return setAside(records, lost, moment.now, { announced: true });
  // The result that it notes was never saved.
  end(records, { ...lost, ended: undefined }, moment);
}
