// What the two older formats have in common.
import * as v from 'valibot';
import { decodeGame, GAME_IDS, isWholeGame, slotName, SLOTS, StoredGame } from '@/lib/progress/games';
import { kind, type Items, type Key, type Kind } from '@/lib/progress/storage';

export const older = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  check?: (value: Value) => boolean,
): Kind => ({
  ...kind(schema, { check, room: 100_000 }),
  isOlder: true,
});

/** Each valid record whose key begins with `prefix`, by the rest of its key. */
export const under = <Value>(items: Items, prefix: Key<Value>): [string, Value][] =>
  Object.entries(items).flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), value as Value]] : [],
  );

const OLD_SLOTS = SLOTS.filter(isWholeGame);
export const SLOT = `(${OLD_SLOTS.map(slotName).join('|')})`;

/** The install on which a game was begun, then a dot and its number there, or a dash and a random name. */
export const OldId = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}(-[0-9a-z]{5}|\.(0|[1-9]\d{0,8}))$/));

export const idFrom = (id: string): number =>
  (parseInt(id.slice(0, 8), 36) + parseInt(id.slice(9), 36)) % GAME_IDS;

const { folded: base, start, quick, lesson, ...FIELDS } = StoredGame.entries;
export const OldGame = v.object({ ...FIELDS, base });
export type OldGame = v.InferOutput<typeof OldGame>;

export const gameFrom = ({ base: folded, ...fields }: OldGame): StoredGame => ({
  ...fields,
  ...(folded && { folded }),
});

export const isPlayable = (game: OldGame): boolean => decodeGame(gameFrom(game)) !== undefined;

export const slotNameFrom = (old: unknown): string => {
  const { variant, daily } = Object(old) as Record<string, unknown>;
  return slotName(
    OLD_SLOTS.find((slot) => slot.variant === variant && (slot.mode === 'daily') === daily) ?? SLOTS[0],
  );
};

/** A game that was left, of which nothing more is known. */
export const PLAIN_RESULT = {
  ahead: 0,
  deal: 0,
  won: false,
  helped: false,
  replayed: false,
  again: false,
  seconds: 0,
  moves: 0,
};
