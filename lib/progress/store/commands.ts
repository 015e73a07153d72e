import { isFinished, isSameDeal, type Game } from '@/lib/game/game';
import { setAside } from '@/lib/progress/merge/set-aside';
import {
  acted,
  isInProgress,
  isWonGame,
  succeeding,
  type CurrentGame,
} from '@/lib/progress/records/current-game';
import { gameKey, settingKey, waitingKey } from '@/lib/progress/records/first-frame-keys';
import { type Key } from '@/lib/progress/records/key';
import {
  DEALS_REMEMBERED,
  dealsKey,
  INSTALL_KEY,
  type Aside,
  type Install,
} from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { DEFAULT_SETTINGS, isValueOf, type Field } from '@/lib/progress/records/settings';
import type { Slot } from '@/lib/progress/records/slots';
import { encodeGame, isSamePlay, withElapsed, type StoredGame } from '@/lib/progress/records/stored-game';
import { isSame, plus, stampAfter } from '@/lib/progress/records/values';
import { scoreEnding, scoreStart, scoreWin, type Best } from '@/lib/progress/stats/scoring';
import { wasWon } from '@/lib/progress/stats/stats';

/** All that a command takes from outside the records, fixed when it is given so that it can be run again. */
export interface Moment {
  now: number;
  /** The name to give this install if it has none yet. */
  spareOrigin: string;
}

/** What a command returns, having changed nothing, if the game that it was meant for is no longer there. */
export const STALE = Symbol('stale');

const installIn = (records: Records, { spareOrigin }: Moment): Install =>
  records.get(INSTALL_KEY) ?? { origin: spareOrigin, actions: 0, started: {} };

function act(records: Records, slot: Slot, current: CurrentGame, moment: Moment): void {
  const install = installIn(records, moment);
  const actions = plus(install.actions, 1);
  records.set(INSTALL_KEY, { ...install, actions });
  records.set(gameKey(slot), acted(current, [install.origin, actions]));
}

function inProgressAt(records: Records, slot: Slot): CurrentGame | undefined {
  const current = records.get(gameKey(slot));
  return current && isInProgress(current) ? current : undefined;
}

export const showingAt = (records: Records, slot: Slot): StoredGame | undefined =>
  inProgressAt(records, slot)?.game ?? records.get(waitingKey(slot));

/** Whether a slot still holds the play that a page drew. Its clock and its generation may have moved on. */
export function stillHolds(records: Records, slot: Slot, drawn: CurrentGame | undefined): boolean {
  const current = records.get(gameKey(slot));
  return current?.left === drawn?.left && isSamePlay(current?.game, drawn?.game);
}

function stampSetting(records: Records, field: Field, value: unknown, now: number): void {
  const key = settingKey(field);
  records.set(key, { stamp: stampAfter(records.get(key)?.stamp ?? 0, now), value });
}

export function changeSetting(records: Records, field: Field, value: unknown, { now }: Moment): void {
  const previous = records.get(settingKey(field))?.value ?? DEFAULT_SETTINGS[field];
  if (isValueOf(field, value) && !isSame(value, previous)) stampSetting(records, field, value, now);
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
    if (waiting && !isSameDeal(waiting, game)) return STALE;
    records.set(waitingKey(slot), stored);
    return [];
  }
  if (isSamePlay(continued?.game, stored)) return [];

  const id = continued?.id ?? scoreStart(records, slot.variant, installIn(records, moment), moment.now);
  if (continued) {
    act(records, slot, { ...continued, game: stored }, moment);
    changeSetting(records, 'lastPlayed', slot, moment);
  } else {
    act(records, slot, succeeding(current, { id, actions: 0, trail: [], game: stored }), moment);
    records.set(waitingKey(slot), undefined);
    stampSetting(records, 'lastPlayed', slot, moment.now);
  }
  return isFinished(game) ? scoreWin(records, id, timed, moment.now) : [];
}

/** Time goes to the game that it was spent on or to none, whatever moves other tabs have made in it. */
export function spend(records: Records, slot: Slot, id: string | undefined, ms: number): void {
  const current = inProgressAt(records, slot);
  if (!current || current.id !== id || !(ms > 0)) return;
  const game = withElapsed(current.game, plus(current.game.elapsed, Math.round(ms)));
  records.set(gameKey(slot), { ...current, game });
}

export function deal(records: Records, slot: Slot, game: Game, moment: Moment): void {
  const { variant } = slot;
  const current = inProgressAt(records, slot);
  if (current) {
    setAside(records, slot, current, moment.now);
    act(records, slot, { ...current, left: true }, moment);
    // Starting a daily never counts as leaving a game, not even another daily.
    if (!slot.daily && !wasWon(records, variant, current.id))
      scoreEnding(records, variant, current.id, moment.now);
  }
  records.set(waitingKey(slot), encodeGame(game));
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
  if (replaced) setAside(records, slot, replaced, moment.now);
  act(records, slot, succeeding(records.get(gameKey(slot)), current), moment);
  changeSetting(records, 'lastPlayed', slot, moment);
}
