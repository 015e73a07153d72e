import type { Key } from './key';
import { kindOf } from './kinds';
import { isSame } from './values';

/** Records are never changed in place, so each is checked once. */
const verdicts = new WeakMap<object, boolean>();

export function isValid(key: string, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (!verdicts.has(value)) verdicts.set(value, kindOf(key)?.accepts(value) ?? false);
  return verdicts.get(value)!;
}

/**
 * Stored values, validated as they are read, with changes laid over them until those are saved. A cleared record
 * is stored as null, so that any set of changes is a single write.
 */
export class Records {
  readonly changes: Map<string, unknown>;
  /** The keys that the changes may depend on. */
  readonly consulted = new Set<string>();
  /** Keys whose value turned out to be damaged. They read as absent. */
  readonly damaged = new Set<string>();
  /** How many times a record has been changed. */
  edits = 0;
  readonly #stored: ReadonlyMap<string, unknown>;

  constructor(stored: ReadonlyMap<string, unknown>, changes = new Map<string, unknown>()) {
    this.#stored = stored;
    this.changes = changes;
  }

  /** The same records, for reads on which no change depends. */
  reader(): Records {
    return new Records(this.#stored, this.changes);
  }

  keys(prefix = ''): string[] {
    return [...new Set([...this.#stored.keys(), ...this.changes.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  }

  raw(key: string): unknown {
    this.consulted.add(key);
    return (this.changes.has(key) ? this.changes : this.#stored).get(key) ?? undefined;
  }

  get<Value>(key: Key<Value>): Value | undefined {
    const value = this.raw(key);
    if (isValid(key, value)) return value as Value;
    if (value !== undefined && kindOf(key)) this.damaged.add(key);
    return undefined;
  }

  /** Every valid record whose key begins with `prefix`. */
  all<Value>(prefix: Key<Value>): [Key<Value>, Value][] {
    return this.keys(prefix).flatMap((key): [Key<Value>, Value][] => {
      const value = this.get<Value>(key);
      return value ? [[key, value]] : [];
    });
  }

  /** A damaged value is copied to `damaged/…` before anything replaces it. */
  set<Value extends object>(key: Key<Value>, value: NoInfer<Value> | undefined): void {
    const [raw, valid] = [this.raw(key), this.get(key)];
    if (isSame(raw, value)) return;
    if (raw !== undefined && !valid) this.changes.set(this.#freeKey(`damaged/${key}`), raw);
    if (value) verdicts.set(value, true);
    this.changes.set(key, value ?? null);
    this.edits++;
  }

  /** For a value that is not this version's to judge. */
  setRaw(key: string, value: unknown): void {
    if (isSame(this.raw(key), value ?? undefined)) return;
    this.changes.set(key, value ?? null);
    this.edits++;
  }

  /** What the changes would replace. */
  get replaced(): Map<string, unknown> {
    return new Map([...this.changes.keys()].map((key) => [key, this.#stored.get(key) ?? null]));
  }

  #freeKey(stem: string): string {
    let number = 1;
    while (this.raw(`${stem}/${number}`) !== undefined) number++;
    return `${stem}/${number}`;
  }
}
