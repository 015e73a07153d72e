import { isFinished, isSameDeal, type Game } from '@/lib/game/game';
import { displace, putAway } from '@/lib/progress/merge/set-aside';
import {
  acted,
  isCopyOf,
  isInProgress,
  isPartOf,
  isWonGame,
  type CurrentGame,
  type Play,
} from '@/lib/progress/records/current-game';
import { gameKey, settingKey, waitingKey } from '@/lib/progress/records/first-frame-keys';
import type { Key } from '@/lib/progress/records/key';
import {
  ASIDE_KEYS,
  DEALS_REMEMBERED,
  dealsKey,
  type Aside,
  type Waiting,
} from '@/lib/progress/records/local-records';
import { isStillWanted } from '@/lib/progress/records/opening';
import type { Records } from '@/lib/progress/records/records';
import {
  DEFAULT_SETTINGS,
  difficultyOf,
  isValueOf,
  settingsFrom,
  type Field,
  type Settings,
} from '@/lib/progress/records/settings';
import { slotOf, type Slot } from '@/lib/progress/records/slots';
import { encodeGame, isSamePlay, withElapsed, type StoredGame } from '@/lib/progress/records/stored-game';
import { isInTheFuture, isSame, plus, stampAfter } from '@/lib/progress/records/values';
import { scoreEnding, type Best } from '@/lib/progress/stats/scoring';
import { beforeLeaving, takeBackLeaving, type BeforeLeaving } from '@/lib/progress/stats/taking-back';
import { choose, originIn, type Moment } from './moment';
import { recordOf } from './record-of';
import { asTriedBefore, rememberTry } from './tried';

/** What a command returns, having changed nothing, if the game that it was meant for is no longer there. */
export const STALE = Symbol('stale');

function act(records: Records, slot: Slot, play: Play, moment: Moment): CurrentGame {
  // Switching to a game leads to the later of its two slots, so their times are kept in order.
  const other = records.get(gameKey({ ...slot, daily: !slot.daily }))?.at ?? 0;
  const at = isInTheFuture(other, moment.now) ? moment.now : stampAfter(other, moment.now);
  const current = acted(records.get(gameKey(slot)), play, originIn(records, moment), at);
  records.set(gameKey(slot), current);
  return current;
}

export const settingsIn = (records: Records): Settings =>
  settingsFrom((field) => records.get(settingKey(field))?.value);

function inProgressAt(records: Records, slot: Slot): CurrentGame | undefined {
  const current = records.get(gameKey(slot));
  return current && isInProgress(current) ? current : undefined;
}

function waitingAt(records: Records, slot: Slot): StoredGame | undefined {
  const waiting = records.get(waitingKey(slot));
  return waiting && isStillWanted(waiting.dealtFor, slot, settingsIn(records)) ? waiting.game : undefined;
}

export const showingAt = (records: Records, slot: Slot): StoredGame | undefined =>
  inProgressAt(records, slot)?.game ?? waitingAt(records, slot);

/** Whether a slot still holds the play that a page drew. Its clock may have moved on. */
export function stillHolds(records: Records, slot: Slot, drawn: CurrentGame | undefined): boolean {
  const current = records.get(gameKey(slot));
  return current?.left === drawn?.left && isSamePlay(current?.game, drawn?.game);
}

export function changeSetting(records: Records, field: Field, value: unknown, moment: Moment): void {
  const previous = records.get(settingKey(field))?.value ?? DEFAULT_SETTINGS[field];
  if (isValueOf(field, value) && !isSame(value, previous)) choose(records, settingKey(field), value, moment);
}

/** A won game's deal may be waiting to be played again. Its first move has at most the opening turn before it. */
const reopensWin = (current: CurrentGame, game: Game): boolean =>
  isWonGame(current) && isSameDeal(current.game, game) && game.turns.length > 2;

export function play(records: Records, slot: Slot, game: Game, moment: Moment): Best[] | typeof STALE {
  const current = records.get(gameKey(slot));
  const continued = current && (isInProgress(current) || reopensWin(current, game)) ? current : undefined;
  if (continued && !(game.started && isSameDeal(continued.game, game))) return STALE;
  const elapsed = continued?.game.elapsed ?? 0;
  const timed = game.elapsed === elapsed ? game : { ...game, elapsed };
  const stored = encodeGame(timed);

  if (!game.started) {
    const waiting = records.get(waitingKey(slot));
    if (waiting && !isSameDeal(waiting.game, game)) return STALE;
    records.set(waitingKey(slot), { ...waiting, game: stored });
    rememberTry(records, game);
    return [];
  }
  if (isSamePlay(continued?.game, stored)) return [];

  const origin = originIn(records, moment);
  if (continued?.seen[0][0] !== origin || game.assisted !== continued.game.assisted)
    rememberTry(records, game);
  if (!continued) records.set(waitingKey(slot), undefined);
  const played = continued ?? { id: `${origin}-${moment.spareName}`, left: false };
  const next = act(records, slot, { ...played, game: stored }, moment);
  choose(records, settingKey('lastPlayed'), slot, moment);
  if (!isFinished(game)) return [];
  const { note, bests } = scoreEnding(records, next, origin, moment.now);
  records.set(gameKey(slot), { ...next, ...note });
  return bests;
}

/** Time goes to the game that it was spent on or to none, whatever moves other tabs have made in it. */
export function spend(records: Records, slot: Slot, id: string | undefined, ms: number): void {
  const current = inProgressAt(records, slot);
  if (!current || current.id !== id || !(ms > 0)) return;
  const game = withElapsed(current.game, plus(current.game.elapsed, Math.round(ms)));
  records.set(gameKey(slot), { ...current, game });
}

export interface Dealing {
  /** The deal was drawn for the game's difficulty, and goes if that changes. */
  byDifficulty?: boolean;
  /** The game in progress is out of sight, so replacing it is not giving it up. */
  unseen?: boolean;
}

export function deal(records: Records, slot: Slot, game: Game, dealing: Dealing, moment: Moment): void {
  const { variant } = slot;
  const previous = records.get(gameKey(slot));
  if (previous) rememberTry(records, previous.game);
  if (previous && isInProgress(previous)) {
    // Starting a daily never counts as leaving a game, not even another daily.
    const isEnding = !slot.daily && !dealing.unseen;
    const note = isEnding ? scoreEnding(records, previous, originIn(records, moment), moment.now).note : {};
    putAway(records, slot, { ...previous, ...note }, moment.now);
    act(records, slot, { ...previous, ...note, left: true }, moment);
  }
  records.set(waitingKey(slot), {
    game: encodeGame(asTriedBefore(records, game)),
    ...(dealing.byDifficulty && { dealtFor: settingsIn(records)[difficultyOf(variant)] }),
  });
  const others = (records.get(dealsKey(variant)) ?? []).filter((other) => other !== game.deal);
  records.set(dealsKey(variant), [...others, game.deal].slice(-DEALS_REMEMBERED));
}

/** Swaps a set-aside game with the one in progress. That is not leaving it for a new deal, so no streak ends. */
export function resume(
  records: Records,
  key: Key<Aside>,
  aside: Aside,
  moment: Moment,
): typeof STALE | undefined {
  if (!isSamePlay(records.get(key)?.current.game, aside.current.game)) return STALE;
  const { slot } = aside;
  const replaced = inProgressAt(records, slot);
  const { current } = records.get(key)!;
  records.set(key, undefined);
  records.set(waitingKey(slot), undefined);
  if (replaced) putAway(records, slot, replaced, moment.now);
  act(records, slot, current, moment);
  rememberTry(records, current.game);
  choose(records, settingKey('lastPlayed'), slot, moment);
}

/** Takes up a game again at an earlier point. It is the same game, so it counts once, however it now ends. */
export function reopen(
  records: Records,
  game: Game,
  earlier: Game,
  moment: Moment,
): typeof STALE | undefined {
  const record = recordOf(records, game);
  if (!record) return STALE;
  const slot = slotOf(game);
  const replaced = inProgressAt(records, slot);
  if (replaced && !isSamePlay(replaced.game, record.game)) putAway(records, slot, replaced, moment.now);
  records.set(waitingKey(slot), undefined);
  act(records, slot, { ...record, left: false, game: encodeGame(earlier) }, moment);
  rememberTry(records, earlier);
  choose(records, settingKey('lastPlayed'), slot, moment);
}

/** What a slot showed before a new deal: a game in progress, or a deal that was still untouched. */
export type BeforeDeal = BeforeLeaving | { waiting: Waiting | undefined };

/** Brings back what a new deal replaced, as if it had never been left. */
export function takeBackDeal(records: Records, slot: Slot, before: BeforeDeal, moment: Moment): void {
  const replaced = inProgressAt(records, slot);
  if (replaced) putAway(records, slot, replaced, moment.now);
  if ('waiting' in before) {
    if (replaced) act(records, slot, { ...replaced, left: true }, moment);
    return records.set(waitingKey(slot), before.waiting);
  }
  const { current } = before;
  for (const key of ASIDE_KEYS) {
    if (isCopyOf(records.get(key)?.current, current)) records.set(key, undefined);
  }
  takeBackLeaving(records, before, originIn(records, moment), moment.now);
  records.set(waitingKey(slot), undefined);
  act(records, slot, current, moment);
}

export function beforeDeal(records: Records, slot: Slot): BeforeDeal {
  const current = inProgressAt(records, slot);
  return current ? beforeLeaving(records, current) : { waiting: records.get(waitingKey(slot)) };
}

/** Keeps play that a page showed, but could not save because the slot had moved on. */
export function rescue(records: Records, slot: Slot, lost: CurrentGame, moment: Moment): void {
  const current = records.get(gameKey(slot));
  if (lost.left || (current && isPartOf(lost, current))) return;
  if (!isWonGame(lost)) return displace(records, slot, lost, moment.now);
  // The result that it notes was never saved.
  scoreEnding(records, { ...lost, ended: undefined }, originIn(records, moment), moment.now);
}
