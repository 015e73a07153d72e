import * as v from 'valibot';
import { fitsIn, isSame, LARGEST } from './values';

/** What may be stored under a key. */
export interface Kind {
  accepts(value: unknown): boolean;
  /** How two copies become one. */
  merge?: (a: unknown, b: unknown, now: number) => unknown;
  /** An older format's record, which is converted as it comes in and is never written. */
  isOlder?: boolean;
}

/** A feature's keys, by name or by pattern. */
export type Kinds = [key: string | RegExp, kind: Kind][];

interface Options<Value> {
  check?: (value: Value) => boolean;
  merge?: (a: Value, b: Value, now: number) => Value;
  /** For a record that may have fields from a later version: the most characters that it may take. */
  room?: number;
}

/** With its key, a record of this size still fits one item of browser sync. */
export const ITEM = 8000;

export const kind = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  { check, merge, room }: Options<Value> = {},
): Kind => ({
  accepts(value) {
    const { success, output } = v.safeParse(schema, value, { abortEarly: true });
    // Comparing catches stray fields with names such as `constructor`, which a strict schema lets by.
    const isWhole = success && (room ? fitsIn(value, room) : isSame(output, value));
    return isWhole && (check?.(value as Value) ?? true);
  },
  merge: merge as Kind['merge'],
});

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Count = wholeNumber(0, LARGEST);

/** The length is checked first, so that a huge list costs nothing. */
export const listOf = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
