// What a move does to the records.
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import { turnsToText } from '@/lib/game/turns';
import type { Best, NewResult } from '@/lib/progress/results';
import { choose, isInTheFuture, originIn, plus, STALE, stampAfter } from '@/lib/progress/storage';
import type { Moment, Records } from '@/lib/progress/storage';
import { afterMove, GAME_IDS, gameKey, inProgressAt, isCopyOf, isPartOf, isWonGame } from './current-game';
import type { CurrentGame, Play } from './current-game';
import { addToHistory, historyIn } from './history';
import { asidesIn, changeAsides, setAside } from './set-aside';
import { isWholeGame, LAST_PLAYED_KEY, slotName, slotOf, SLOTS, type Slot } from './slots';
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
  const game = decodeGame(current.game)!;
  // A quick hand that was cleared may yet be undone and made in par.
  if (ended === 'won' && !game.quick) return { ended: current, bests: [] };
  const won = isFinished(game);
  // A game that was only found here, and never played, was given up when it was last played.
  const wasForgotten = !won && seen[0][0] !== originIn(records, moment);
  const result = {
    game: id,
    deal: game.start ? 0 : game.deal,
    at: wasForgotten ? at : moment.now,
    won,
    helped: game.assisted,
    replayed: won && game.replayed,
    again: ended !== undefined,
    seconds: won ? Math.floor(game.elapsed / 1000) : 0,
    moves: won ? game.moves : 0,
  };
  const stamp = stampAfter(historyIn(records)[0]?.stamp ?? 0, moment.now);
  if (isWholeGame(slotOf(game)))
    addToHistory(records, { stamp, at: moment.now, id, won, game: current.game });
  const bests = moment.score(records, { game, since, result }, moment);
  return { ended: { ...current, ended: won ? 'won' : 'left' }, bests };
}

/** Sets aside the game in progress that another is about to replace. Short hands would only crowd whole games out. */
function makeWay(
  records: Records,
  slot: Slot,
  next: Play,
  leaves: boolean | undefined,
  moment: Scored,
): void {
  const previous = inProgressAt(records, slot);
  if (!previous || isPartOf(previous, next)) return;
  rememberTry(records, previous.game);
  const isLeft = leaves && previous.id !== next.id;
  const kept = isLeft ? end(records, previous, moment).ended : previous;
  if (isWholeGame(slot)) setAside(records, kept, moment.now);
}

/** Makes a move the latest of its slot. */
function save(records: Records, play: Play, moment: Scored): Best[] {
  const slot = slotOf(play.game);
  const previous = records.get(gameKey(slot));
  const origin = originIn(records, moment);
  if (previous?.id !== play.id || previous.seen[0][0] !== origin) rememberTry(records, play.game);
  // Switching to a variant leads to the latest of its whole games, so their times are kept in order.
  const times = SLOTS.filter(
    (other) => other.variant === slot.variant && other.mode !== slot.mode && isWholeGame(other),
  )
    .map((other) => records.get(gameKey(other))?.at ?? 0)
    .filter((at) => !isInTheFuture(at, moment.now));
  const current = afterMove(previous, play, origin, stampAfter(Math.max(0, ...times), moment.now));
  const { ended = current, bests = [] } = isWonGame(current) ? end(records, current, moment) : {};
  records.set(gameKey(slot), ended);
  records.set(waitingKey(slot), undefined);
  choose(records, LAST_PLAYED_KEY, slotName(slot), moment);
  return bests;
}

const isOfDeal = (record: { game: StoredGame }, deal: Deal): boolean =>
  isSameDeal(decodeGame(record.game)!, deal);

/** The game that a move goes on with, if it is not the first of a new one. */
function continuedBy(
  game: Game,
  current: CurrentGame | undefined,
  shown: Waiting | undefined,
): Play | undefined {
  if (shown?.resumed && isOfDeal(shown, game)) return { ...shown.resumed, game: shown.game };
  if (!current || !isWonGame(current)) return shown ? undefined : current;
  // A won game's own deal may be waiting to be played again, but undo and restart keep every turn.
  const keepsTurns = turnsToText(game.turns).startsWith(current.game.turns);
  return isOfDeal(current, game) && keepsTurns && !isFinished(game) ? current : undefined;
}

/** Saves a new value of a game, but for its time. `shown` is what the page had in front of the slot's game. */
export function play(
  records: Records,
  game: Game,
  shown: Waiting | undefined,
  moment: Scored,
): Best[] | typeof STALE {
  const slot = slotOf(game);
  if (!game.started) {
    const waiting = waitingAt(records, slot);
    if (waiting ? !isOfDeal(waiting, game) : inProgressAt(records, slot)) return STALE;
    records.set(waitingKey(slot), { ...waiting, game: encodeGame(game) });
    return [];
  }
  const continued = continuedBy(game, records.get(gameKey(slot)), shown);
  if (continued && !isOfDeal(continued, game)) return STALE;
  const { elapsed = 0, assisted = false } = continued?.game ?? {};
  const stored = encodeGame({ ...game, elapsed, assisted: assisted || wasHelped(records, game) });
  if (isSamePlay(continued?.game, stored)) return [];
  const next = { id: Math.floor(moment.random * GAME_IDS), ...continued, game: stored };
  if (shown?.resumed)
    changeAsides(records, (aside) => (isCopyOf(aside.current, continued) ? undefined : aside));
  if (shown) makeWay(records, slot, next, shown.leaves, moment);
  return save(records, next, moment);
}

/**
 * Takes up a reviewed game again at an earlier point. It is the same game, so it counts once, and it replaces every
 * copy but one that has been played further.
 */
export function reopen(records: Records, id: number, reviewed: Game, earlier: Game, moment: Scored): void {
  const slot = slotOf(earlier);
  const whole = { id, game: encodeGame(reviewed) };
  const copies = [records.get(gameKey(slot)), ...asidesIn(records).map(({ current }) => current)];
  const copy = copies.find((each) => each?.id === id);
  const finished = historyIn(records).find((each) => each.id === id);
  const ended = finished?.won ? 'won' : (copy?.ended ?? (finished && 'left'));
  noteHelp(records, earlier);
  changeAsides(records, (aside) => (isPartOf(aside.current, whole) ? undefined : aside));
  makeWay(records, slot, whole, waitingAt(records, slot)?.leaves, moment);
  save(records, { ...copy, id, ...(ended && { ended }), game: encodeGame(earlier) }, moment);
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
  const marked = ({ game }: { game: StoredGame }): StoredGame =>
    isOfDeal({ game }, helped) ? amended(game, { assisted: true }) : game;
  amend(records, slotOf(helped), marked);
  changeAsides(records, (aside) => ({
    ...aside,
    current: { ...aside.current, game: marked(aside.current) },
  }));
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
