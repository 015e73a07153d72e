import { ARRIVAL_KEY, quarantine } from './notices';
import type { Items, Ports } from './ports';
import { Records, type KindOf } from './records';
import { causeOf, isSame } from './values';

/** What a command returns, having changed nothing, if what it was meant for is no longer there. */
export const STALE = Symbol('stale');

/** Who caused a change: this page, another, a merge, or this page having acted on a game that had moved on. */
export type Source = 'self' | 'tab' | 'sync' | 'stale';

/** Storage could not be used. The cause is in the browser's words. */
export interface Failure {
  code: 'unread' | 'unsaved';
  cause: string;
}

type Command<Result> = (records: Records) => Result | typeof STALE;

interface Entry {
  command: Command<unknown>;
  result?: unknown;
}

/**
 * One page's view of storage: what was last read, with the commands that are not yet saved run over it.
 *
 * To save, it takes the lock and reads again just the keys that those commands consulted. Usually nothing has
 * changed, and their changes go out as they are, in one write. Otherwise the commands are run again over what is
 * really there, and any that no longer apply drop out. A command stays here until it is written, so a write after
 * a failed one saves everything. Reads and writes take turns, so that an old read never lands on a newer write.
 */
export class Journal {
  /** For reading only. */
  records: Records;
  failure: Failure | undefined;

  readonly #ports: Ports;
  readonly #onChange: (source: Source) => void;
  readonly #stored = new Map<string, unknown>();
  #draft: Records;
  #unsaved: Entry[] = [];
  #loaded = false;
  #turn: Promise<void> = Promise.resolve();
  #nextSave: Promise<void> | undefined;
  #stopListening: (() => void) | undefined;

  constructor(ports: Ports, kindOf: KindOf, onChange: (source: Source) => void) {
    this.#ports = ports;
    this.#onChange = onChange;
    this.#draft = new Records(kindOf, this.#stored);
    this.records = this.#draft.reader();
  }

  /** Reads everything, and follows changes from then on. */
  follow(): Promise<void> {
    this.#stopListening ??= this.#ports.storage.onChanged(
      (changes) => void this.#inTurn(() => this.#hear(changes)),
    );
    return this.#inTurn(() => this.#read(null));
  }

  /** Stops following. Commands are still saved safely, since saving reads whatever they depend on. */
  rest(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  /** Applies a command at once. Resolves, to its result unless it was stale, when the save has been tried. */
  async run<Result>(command: Command<Result>): Promise<Result | undefined> {
    const entry: Entry = { command };
    const { edits } = this.#draft;
    const applied = this.#apply(entry);
    if (applied) this.#unsaved.push(entry);
    const saved = (this.#nextSave ??= this.#inTurn(() => this.#save()));
    if (!applied) this.#onChange('stale');
    else if (this.#draft.edits > edits) this.#onChange('self');
    await saved;
    return entry.result as Result | undefined;
  }

  #apply(entry: Entry): boolean {
    const result = entry.command(this.#draft);
    quarantine(this.#draft);
    entry.result = result === STALE ? undefined : result;
    return result !== STALE;
  }

  /** False if a command had to be dropped. */
  #runAgain(): boolean {
    const count = this.#unsaved.length;
    this.#draft = new Records(this.#draft.kindOf, this.#stored);
    this.records = this.#draft.reader();
    this.#unsaved = this.#unsaved.filter((entry) => this.#apply(entry));
    return this.#unsaved.length === count;
  }

  #inTurn(task: () => Promise<unknown>): Promise<void> {
    this.#turn = this.#turn.then(task).then(
      () => undefined,
      (error: unknown) =>
        this.#setFailure({ code: this.#loaded ? 'unsaved' : 'unread', cause: causeOf(error) }),
    );
    return this.#turn;
  }

  #setFailure(failure: Failure | undefined): void {
    if (isSame(failure, this.failure)) return;
    this.failure = failure;
    this.#onChange('self');
  }

  /** An event may be older than this page's last write, so it only says what to read. */
  async #hear(changes: Items): Promise<void> {
    const keys = Object.keys(changes);
    if (keys.some((key) => !isSame(changes[key], this.#stored.get(key)))) await this.#read(keys);
  }

  /** Reads some keys, or with null all of them, as it also does until that has once succeeded. */
  async #read(keys: string[] | null): Promise<void> {
    const wanted = keys && this.#loaded ? [...keys, ARRIVAL_KEY] : null;
    let items = await this.#ports.storage.get(wanted);
    const isNew = (key: string): boolean => !isSame(items[key], this.#stored.get(key));
    const merged = this.#loaded && isNew(ARRIVAL_KEY);
    if (wanted && !wanted.some(isNew)) return;
    // Half of a merge would show as a change from another tab when its other half came.
    if (merged && wanted) items = await this.#ports.storage.get(null);
    const read = wanted && !merged ? wanted : [...this.#stored.keys(), ...Object.keys(items)];
    for (const key of read.filter(isNew)) this.#stored.set(key, items[key]);
    this.#loaded = true;
    this.#onChange(!this.#runAgain() ? 'stale' : merged ? 'sync' : 'tab');
  }

  async #save(): Promise<void> {
    this.#nextSave = undefined;
    if (this.#unsaved.length === 0) return;
    await this.#ports.lock(async (confirm) => {
      // Commands given, or run again, during a read may consult further keys.
      const checked = new Set<string>();
      for (;;) {
        await confirm();
        const unchecked = [...this.#draft.consulted].filter((key) => !checked.has(key));
        if (unchecked.length === 0 && this.#loaded) break;
        await this.#read(unchecked);
        for (const key of unchecked) checked.add(key);
      }
      const changes = [...this.#draft.changes];
      const written = this.#unsaved.length;
      if (changes.length > 0) await this.#ports.storage.set(Object.fromEntries(changes));
      for (const [key, value] of changes) this.#stored.set(key, value);
      this.#unsaved = this.#unsaved.slice(written);
      this.#runAgain();
      if (changes.length > 0 || this.#unsaved.length === 0) this.#setFailure(undefined);
    });
  }
}
