import * as v from 'valibot';
import { LedgerPage, mergeLedgerPages, RESET_KEY } from '@/lib/progress/release1/ledger';
import { mergeRecent, Recent, recentKey } from '@/lib/progress/release1/recent';
import * as old from '@/lib/progress/release1/retired';
import { MAIN_IDS, VARIANT_IDS } from '@/lib/rules/variants';
import { CurrentGame } from './current-game';
import { DailyWins, mergeDailyWins } from './daily-wins';
import { gameKey, ROW_KEY, settingKey, waitingKey } from './first-frame-keys';
import { SHARED, SHARED_V1 } from './key';
import { mergeLedgers } from './ledger';
import * as local from './local-records';
import { isValueOf, LOCAL_FIELDS } from './settings';
import { SLOTS, type Slot } from './slots';
import { decodeGame, type StoredGame } from './stored-game';
import { decodeLedger, encodeLedger, isSound, StoredLedger } from './stored-ledger';
import { Count, fitsIn, isSame } from './values';
import { laterOf, VERSION } from './version';

/** What may be stored under a key and, for all shared records but games, how two copies become one. */
interface Kind {
  accepts(value: unknown): boolean;
  merge?: (a: unknown, b: unknown, now: number) => unknown;
}

interface Options<Value> {
  check?: (value: Value) => boolean;
  merge?: (a: Value, b: Value, now: number) => Value;
  /** For a record that may have fields from a later version: the most characters that it may take. */
  room?: number;
}

const kind = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  { check, merge, room }: Options<Value> = {},
): Kind => ({
  accepts(value) {
    const { success, output } = v.safeParse(schema, value, { abortEarly: true });
    // Comparing catches stray fields with names such as `constructor`, which a strict schema lets by.
    return (
      success && (room ? fitsIn(value, room) : isSame(output, value)) && (check?.(value as Value) ?? true)
    );
  },
  merge: merge as Kind['merge'],
});

/** With its key, a record of this size still fits one item of browser sync. */
const ITEM = 8000;

/** A setting or a shortcut. Its value is checked where it is used, so one from a later version is kept. */
const CHOICE = kind(v.object({ ...VERSION, value: v.unknown() }), { merge: laterOf, room: ITEM });

const isPlayable = (slot: Slot, game: StoredGame, started: boolean): boolean =>
  game.variant === slot.variant && game.started === started && decodeGame(game) !== undefined;

const each = <Item>(
  items: readonly Item[],
  entries: (item: Item) => Record<string, Kind>,
): [string, Kind][] => items.flatMap((item) => Object.entries(entries(item)));

const TODAY = [
  ...each(SLOTS, (slot) => ({
    [gameKey(slot)]: kind(CurrentGame, { check: ({ game }) => isPlayable(slot, game, true), room: ITEM }),
    [waitingKey(slot)]: kind(local.Waiting, { check: ({ game }) => isPlayable(slot, game, false) }),
    [local.ownStampsKey(slot)]: kind(local.OwnStamps),
  })),
  ...each(LOCAL_FIELDS, (field) => ({ [settingKey(field)]: CHOICE })),
  ...each(VARIANT_IDS, (variant) => ({
    [local.dealsKey(variant)]: kind(local.Deals),
    [local.triedKey(variant)]: kind(local.Tried),
    [local.ownResultsKey(variant)]: kind(local.OwnResults),
  })),
  ...each(local.ASIDE_KEYS, (key) => ({
    [key]: kind(local.Aside, {
      check: ({ slot, current }) => isPlayable(slot, current.game, true),
      room: 2 * ITEM,
    }),
  })),
  // A finished game is replayed only when it is watched, since there are so many.
  ...each(local.HISTORY_KEYS, (key) => ({ [key]: kind(local.Finished, { room: ITEM }) })),
  ...each(['browser', 'webdav'] as const, (route) => ({ [local.passedKey(route)]: kind(local.Passed) })),
  ...Object.entries({
    [local.ARRIVAL_KEY]: kind(local.Arrival),
    [local.INSTALL_KEY]: kind(local.Install),
    [local.NOTICES_KEY]: kind(local.Notices),
    [ROW_KEY]: kind(local.ShortcutRow),
  }),
];

const RELEASE_1 = [
  ...each(old.OLD_SLOTS, (slot) => ({
    [old.oldGameKey(slot)]: kind(old.OldCurrent, {
      check: ({ game }) => isPlayable(slot, old.storedGameOf(game), true),
    }),
    [old.oldWaitingKey(slot)]: kind(old.OldGame, {
      check: (game) => isPlayable(slot, old.storedGameOf(game), false),
    }),
    [recentKey(slot.variant)]: kind(Recent, { merge: mergeRecent }),
  })),
  ...each(old.OLD_FIELDS, (field) => ({
    [old.oldSettingKey(field)]: kind(old.OldSetting, { check: ({ value }) => isValueOf(field, value) }),
  })),
  ...each(old.OLD_ASIDE_KEYS, (key) => ({
    [key]: kind(old.OldAside, {
      check: ({ slot, current }) => isPlayable(slot, old.storedGameOf(current.game), true),
    }),
  })),
  ...Object.entries({
    [old.OLD_NOTICES_KEY]: kind(old.OldNotices, { room: ITEM }),
    [RESET_KEY]: kind(v.strictObject({ stamp: Count }), { merge: (a, b) => (a.stamp < b.stamp ? b : a) }),
  }),
];

const NAMED = new Map([...TODAY, ...RELEASE_1]);

const VARIANT = `(${VARIANT_IDS.join('|')})`;
const MAIN = `(${MAIN_IDS.join('|')})`;
const PATTERNS: [RegExp, Kind][] = [
  [new RegExp(`^${SHARED}(setting|shortcut)/[\\w/-]{1,60}$`), CHOICE],
  [
    new RegExp(`^${SHARED}results/${VARIANT}/[0-9a-z]{8}$`),
    kind(StoredLedger, {
      check: isSound,
      merge: (a, b) => encodeLedger(mergeLedgers(decodeLedger(a), decodeLedger(b))),
    }),
  ],
  [new RegExp(`^${SHARED_V1}daily/${MAIN}/\\d{4}$`), kind(DailyWins, { merge: mergeDailyWins })],
  [
    new RegExp(`^${SHARED_V1}ledger/${MAIN}/[0-9a-z]{8}/(0|[1-9]\\d{0,5})$`),
    kind(LedgerPage, { check: ({ floor, started }) => floor <= started, merge: mergeLedgerPages }),
  ],
];

export const kindOf = (key: string): Kind | undefined =>
  NAMED.get(key) ?? PATTERNS.find(([pattern]) => pattern.test(key))?.[1];

/** Whether some version of Fourfold syncs this key. */
export const isVersioned = (key: string): boolean => /^v\d+\//.test(key);

/** Whether this version writes it to other devices. */
export const isShared = (key: string): boolean =>
  isVersioned(key) && kindOf(key) !== undefined && !old.RETIRED_KEYS.has(key);

/** A later format, or a game that this version does not have. */
export const isFromNewerVersion = (key: string): boolean => isVersioned(key) && !kindOf(key);
