// The first release's records that are now only read. It would take a new value under one of these keys for damage.
import * as v from 'valibot';
import { GameId } from '@/lib/progress/records/current-game';
import { LOCAL_V1, SHARED_V1, type Key } from '@/lib/progress/records/key';
import { difficultyOf, LOCAL_FIELDS, type Field } from '@/lib/progress/records/settings';
import { isSlot, slotName, SLOTS, type Slot } from '@/lib/progress/records/slots';
import { StoredGame } from '@/lib/progress/records/stored-game';
import { Count, listOf } from '@/lib/progress/records/values';
import { Origin } from '@/lib/progress/records/version';
import type { VariantId } from '@/lib/rules/variants';
import { isFromRelease1 } from './ledger';

const VARIANTS: readonly VariantId[] = ['four-seasons', 'four-leaf-clovers'];
export const OLD_SLOTS = SLOTS.filter(({ variant }) => VARIANTS.includes(variant));

const { replayed: restarted, ...GAME_FIELDS } = StoredGame.entries;
export const OldGame = v.strictObject({ ...GAME_FIELDS, restarted });
type OldGame = v.InferOutput<typeof OldGame>;

const games = new WeakMap<OldGame, StoredGame>();

/** Always the same object, so that it is replayed once. */
export function storedGameOf(old: OldGame): StoredGame {
  const { restarted: replayed, ...fields } = old;
  if (!games.has(old)) games.set(old, { ...fields, replayed });
  return games.get(old)!;
}

export const OldCurrent = v.strictObject({
  id: v.pipe(GameId, v.check(isFromRelease1)),
  generation: Count,
  actions: Count,
  trail: v.pipe(listOf(v.strictTuple([Origin, Count]), 12), v.minLength(1)),
  left: v.boolean(),
  game: OldGame,
});
export type OldCurrent = v.InferOutput<typeof OldCurrent>;
export const oldGameKey = (slot: Slot): Key<OldCurrent> => `${SHARED_V1}game/${slotName(slot)}`;

export const oldWaitingKey = (slot: Slot): Key<OldGame> => `${LOCAL_V1}waiting/${slotName(slot)}`;

export const OldAside = v.strictObject({ at: Count, slot: v.custom<Slot>(isSlot), current: OldCurrent });
export const OLD_ASIDE_KEYS: readonly Key<v.InferOutput<typeof OldAside>>[] = Array.from(
  { length: 20 },
  (_, n) => `${LOCAL_V1}aside/${n}`,
);

export const OldNotices = v.array(
  v.object({ subject: v.object({ kind: v.string(), deal: v.optional(Count) }), dismissed: v.boolean() }),
);
export const OLD_NOTICES_KEY: Key<v.InferOutput<typeof OldNotices>> = `${LOCAL_V1}notices`;

export const OldSetting = v.strictObject({ stamp: Count, value: v.unknown() });
export type OldSetting = v.InferOutput<typeof OldSetting>;

const UNCHANGED: readonly Field[] = [
  ...([
    'autoMove',
    'autoFinish',
    'scheme',
    'season',
    'fourColour',
    'layout',
    'oneTap',
    'letterKeys',
  ] as const),
  ...(['hideCounters', 'showVerdict', 'lastPlayed', 'covered', 'introduced'] as const),
];

export const oldSettingKey = (field: Field): Key<OldSetting> =>
  `${LOCAL_FIELDS.includes(field) ? LOCAL_V1 : SHARED_V1}setting/${field.split('/')[0]}`;

/** The settings that it had. Its one difficulty was that of both games. */
export const OLD_FIELDS: readonly Field[] = [...UNCHANGED, ...VARIANTS.map(difficultyOf)];

export const RETIRED_KEYS: ReadonlySet<string> = new Set([
  ...OLD_SLOTS.flatMap((slot) => [oldGameKey(slot), oldWaitingKey(slot)]),
  ...OLD_FIELDS.map(oldSettingKey),
  ...OLD_ASIDE_KEYS,
  OLD_NOTICES_KEY,
]);
