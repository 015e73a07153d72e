import type { Kind } from './kind';
import type { Key } from './ports';
import { isSame } from './values';

export type KindOf = (key: string) => Kind | undefined;

/** Records are never changed in place, so each passes as one kind only once. */
const passed = new WeakMap<object, Kind | undefined>();

export function isValid(kind: Kind | undefined, value: unknown): boolean {
  if (!kind || typeof value !== 'object' || value === null) return false;
  if (passed.get(value) !== kind && kind.accepts(value)) passed.set(value, kind);
  return passed.get(value) === kind;
}

/**
 * Stored values, validated as they are read, with changes laid over them until those are saved. A cleared record
 * is stored as null, so that any set of changes is a single write.
 */
export class Records {
  readonly kindOf: KindOf;
  readonly changes: Map<string, unknown>;
  /** The keys that the changes may depend on. */
  readonly consulted = new Set<string>();
  /** Keys whose value turned out to be damaged. They read as absent. */
  readonly damaged = new Set<string>();
  /** How many times a record has been changed. */
  edits = 0;
  readonly #stored: ReadonlyMap<string, unknown>;

  constructor(kindOf: KindOf, stored: ReadonlyMap<string, unknown>, changes = new Map<string, unknown>()) {
    this.kindOf = kindOf;
    this.#stored = stored;
    this.changes = changes;
  }

  /** The same records, for reads on which no change depends. */
  reader(): Records {
    return new Records(this.kindOf, this.#stored, this.changes);
  }

  /** The records as they are now. Later changes to either leave the other alone. */
  copy(): Records {
    return new Records(this.kindOf, this.#stored, new Map(this.changes));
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
    const kind = this.kindOf(key);
    if (isValid(kind, value)) return value as Value;
    if (value !== undefined && kind) this.damaged.add(key);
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
    if (value) passed.set(value, this.kindOf(key));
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
