import * as v from 'valibot';
import { CHOICE, ITEM, kind, type Kinds } from '@/lib/progress/storage';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { CurrentGame, gameKey } from './current-game';
import { Finished, HISTORY_KEYS } from './history';
import { OwnStamps, ownStampsKey } from './merge';
import { Aside, ASIDE_KEYS } from './set-aside';
import { isSameSlot, LAST_PLAYED_KEY, LOOKED_AT_KEY, slotOf, SLOTS } from './slots';
import { decodeGame, type StoredGame } from './stored-game';
import { Tried, triedKey } from './tried';
import { Deals, dealsKey, Waiting, waitingKey } from './waiting';

export * from './commands';
export * from './current-game';
export * from './history';
export * from './merge';
export * from './set-aside';
export * from './slots';
export * from './stored-game';
export * from './waiting';

const isPlayable = (game: StoredGame, started: boolean, slots = SLOTS): boolean =>
  game.started === started &&
  slots.some((slot) => isSameSlot(slot, slotOf(game))) &&
  Boolean(decodeGame(game));

export const ASIDE = kind(Aside, { check: ({ current }) => isPlayable(current.game, true), room: 2 * ITEM });

/** A finished game is replayed only when it is watched, since there are so many. */
export const FINISHED = kind(Finished, { room: ITEM });

export const GAME_KINDS: Kinds = [
  ...SLOTS.flatMap((slot): Kinds => [
    [gameKey(slot), kind(CurrentGame, { check: ({ game }) => isPlayable(game, true, [slot]), room: ITEM })],
    [
      waitingKey(slot),
      kind(Waiting, {
        check: ({ game, resumed }) => isPlayable(game, Boolean(resumed), [slot]),
        room: 2 * ITEM,
      }),
    ],
    [ownStampsKey(slot), kind(OwnStamps)],
    [dealsKey(slot), kind(Deals)],
  ]),
  ...VARIANT_IDS.map((variant): Kinds[number] => [triedKey(variant), kind(Tried)]),
  ...ASIDE_KEYS.map((key): Kinds[number] => [key, ASIDE]),
  ...HISTORY_KEYS.map((key): Kinds[number] => [key, FINISHED]),
  [LAST_PLAYED_KEY, CHOICE],
  [LOOKED_AT_KEY, kind(v.strictObject({ slot: v.string(), over: v.string() }))],
];
