import * as v from 'valibot';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { CurrentGame } from './current-game';
import { DailyWins, mergeDailyWins } from './daily-wins';
import { gameKey, settingKey, waitingKey } from './first-frame-keys';
import { SHARED } from './key';
import { mergeLedgerPages, LedgerPage, RESET_KEY } from './ledger';
import * as local from './local-records';
import { mergeRecent, Recent, recentKey } from './recent';
import { FIELDS, isValueOf } from './settings';
import { SLOTS, type Slot } from './slots';
import { decodeGame, StoredGame } from './stored-game';
import { byMeasures, Count, isSame } from './values';

/** What may be stored under a key and, for all shared records but games, how two copies become one. */
interface Kind {
  accepts(value: unknown): boolean;
  /** Commutative, associative and idempotent. */
  merge?: (a: unknown, b: unknown) => unknown;
}

const kind = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  { check, merge }: { check?: (value: Value) => boolean; merge?: (a: Value, b: Value) => Value } = {},
): Kind => ({
  accepts(value) {
    const { success, output } = v.safeParse(schema, value, { abortEarly: true });
    // Comparing catches stray fields with names such as `constructor`, which a strict schema lets by.
    return success && isSame(output, value) && (check?.(value as Value) ?? true);
  },
  merge: merge as Kind['merge'],
});

const byStamp = byMeasures<{ stamp: number }>(({ stamp }) => [stamp]);
const later = <Value extends { stamp: number }>(a: Value, b: Value): Value => (byStamp(a, b) < 0 ? b : a);

const Stamp = v.strictObject({ stamp: Count });
const Setting = v.strictObject({ stamp: Count, value: v.unknown() });

const isPlayable = (slot: Slot, game: StoredGame, started: boolean): boolean =>
  game.variant === slot.variant && game.started === started && decodeGame(game) !== undefined;

const NAMED = new Map<string, Kind>([
  ...SLOTS.flatMap((slot): [string, Kind][] => [
    [gameKey(slot), kind(CurrentGame, { check: ({ game }) => isPlayable(slot, game, true) })],
    [waitingKey(slot), kind(StoredGame, { check: (game) => isPlayable(slot, game, false) })],
  ]),
  ...FIELDS.map((field): [string, Kind] => [
    settingKey(field),
    kind(Setting, { check: ({ value }) => isValueOf(field, value), merge: later }),
  ]),
  ...VARIANT_IDS.flatMap((variant): [string, Kind][] => [
    [recentKey(variant), kind(Recent, { merge: mergeRecent })],
    [local.dealsKey(variant), kind(local.Deals)],
  ]),
  ...local.ASIDE_KEYS.map((key): [string, Kind] => [
    key,
    kind(local.Aside, { check: ({ slot, current }) => isPlayable(slot, current.game, true) }),
  ]),
  [RESET_KEY, kind(Stamp, { merge: later })],
  [local.MERGED_KEY, kind(Stamp)],
  [local.INSTALL_KEY, kind(local.Install)],
  [local.NOTICES_KEY, kind(local.Notices)],
]);

const VARIANT = `(${VARIANT_IDS.join('|')})`;
const NUMBERED: [RegExp, Kind][] = [
  [
    new RegExp(`^${SHARED}ledger/${VARIANT}/[0-9a-z]{8}/(0|[1-9]\\d{0,5})$`),
    kind(LedgerPage, { check: ({ floor, started }) => floor <= started, merge: mergeLedgerPages }),
  ],
  [new RegExp(`^${SHARED}daily/${VARIANT}/\\d{4}$`), kind(DailyWins, { merge: mergeDailyWins })],
];

export const kindOf = (key: string): Kind | undefined =>
  NAMED.get(key) ?? NUMBERED.find(([pattern]) => pattern.test(key))?.[1];

export const isShared = (key: string): boolean => key.startsWith(SHARED) && kindOf(key) !== undefined;

/** A later format, or a game or setting that this version does not have. */
export const isFromNewerVersion = (key: string): boolean => /^v\d+\//.test(key) && !kindOf(key);
