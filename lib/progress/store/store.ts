import type { Game } from '@/lib/game/game';
import { applyClosingNote, closingNoteOf, type ClosingNote } from '@/lib/progress/merge/closing-note';
import { isLeftover, takeLeftovers } from '@/lib/progress/merge/leftovers';
import { dismiss, notify, type Notice } from '@/lib/progress/merge/notices';
import type { CurrentGame } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { isFromNewerVersion } from '@/lib/progress/records/kinds';
import { ASIDE_KEYS, HISTORY_KEYS, INSTALL_KEY, type Aside } from '@/lib/progress/records/local-records';
import type { Ports } from '@/lib/progress/records/ports';
import type { Records } from '@/lib/progress/records/records';
import type { Field, Settings } from '@/lib/progress/records/settings';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { isSamePlay, type StoredGame } from '@/lib/progress/records/stored-game';
import { resetStats, type Best } from '@/lib/progress/stats/scoring';
import * as commands from './commands';
import { STALE, showingAt, stillHolds, type Dealing } from './commands';
import { Journal, type Failure, type Source } from './journal';
import type { Moment } from './moment';
import { changeShortcuts, type ShortcutChange } from './shortcut-commands';
import { ProgressView } from './view';

export interface Change {
  readonly source: Source;
  /** The slots that now show different play. A clock that has moved on does not count. */
  readonly slots: readonly Slot[];
}

/** These are checked when they are wanted, since there are many. */
const CHECKED_LATE = new Set<string>([...ASIDE_KEYS, ...HISTORY_KEYS]);

const randomName = ({ random }: Ports, length: number): string =>
  Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');

/** The player's progress, as one page sees it. Commands show in the reads at once, resolve when saved, and never reject. */
export class Store extends ProgressView {
  readonly ports: Ports;
  readonly #journal: Journal;
  readonly #spareOrigin: string;
  readonly #listeners = new Set<(change: Change) => void>();
  #shown: (StoredGame | undefined)[] = [];
  /** Each slot's game, while it holds play that is not yet saved. */
  #unsaved: (CurrentGame | undefined)[] = [];

  private constructor(ports: Ports) {
    super();
    this.ports = ports;
    this.#journal = new Journal(ports, (source) => this.#announce(source));
    this.#spareOrigin = randomName(ports, 8);
  }

  /** Never rejects: after a failed read, `saveFailure` says so and nothing is written until one succeeds. */
  static async open(ports: Ports): Promise<Store> {
    const store = new Store(ports);
    await store.catchUp();
    const keys = store.records.keys().filter((key) => store.stored(key) !== undefined);
    if (keys.some(isLeftover)) void store.#run((records, { now }) => takeLeftovers(records, now));
    if (keys.some(isFromNewerVersion)) void store.#run((records) => notify(records, 'newer'));
    return store;
  }

  protected get records(): Records {
    return this.#journal.records;
  }

  get saveFailure(): Failure | undefined {
    return this.#journal.failure;
  }

  /** Stops following other tabs and sync, for a page that is out of sight. */
  rest(): void {
    this.#journal.rest();
  }

  /** Resolves once the reads are up to date, and keeps them so. */
  catchUp(): Promise<void> {
    return this.#journal.follow();
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Saves any new value of the game showing, but for its `elapsed`. Resolves to the bests that a win has set. */
  async play(slot: Slot, game: Game): Promise<Best[]> {
    return (await this.#runOn(slot, (records, moment) => commands.play(records, slot, game, moment))) ?? [];
  }

  /** Adds time to the game in progress. Call it before the `play` that ends that time, which may be the win. */
  spend(slot: Slot, ms: number): Promise<void> {
    const id = this.records.get(gameKey(slot))?.id;
    return this.#run((records) => commands.spend(records, slot, id, ms));
  }

  /** All that is not yet saved. */
  closingNote(): ClosingNote {
    return closingNoteOf(this.records);
  }

  /** Resolves to whether the note is now saved. */
  async applyClosingNote(note: unknown): Promise<boolean> {
    await this.#run((records, { now }) => applyClosingNote(records, note, now));
    return !this.saveFailure;
  }

  /** Shows a new, untouched game. One in progress is left, and set aside. */
  deal(slot: Slot, game: Game, dealing: Dealing = {}): Promise<void> {
    return this.#runOn(slot, (records, moment) => commands.deal(records, slot, game, dealing, moment));
  }

  /** Call it before `deal`. It returns a way to bring back what the slot shows now, with the statistics as they are. */
  remember(slot: Slot): () => Promise<void> {
    const before = commands.beforeDeal(this.records, slot);
    return () => this.#runOn(slot, (records, moment) => commands.takeBackDeal(records, slot, before, moment));
  }

  /** Deals for the game's difficulty, only if there is nothing to show. If another tab deals first, its game replaces this one's. */
  ensureDeal(slot: Slot, make: () => Game): Promise<void> {
    let game: Game | undefined;
    return this.#run((records, moment) => {
      if (!showingAt(records, slot))
        commands.deal(records, slot, (game ??= make()), { byDifficulty: true }, moment);
    });
  }

  /** Puts a set-aside game back in its slot, which becomes the one last played. */
  resume(asideKey: string): Promise<void> {
    const aside = ASIDE_KEYS.includes(asideKey) ? this.records.get<Aside>(asideKey) : undefined;
    return this.#run((records, moment) =>
      aside ? commands.resume(records, asideKey, aside, moment) : STALE,
    );
  }

  /** Puts a game that was played before back in its slot, as it stood at an earlier point. */
  reopen(game: Game, earlier: Game): Promise<void> {
    return this.#run((records, moment) => commands.reopen(records, game, earlier, moment));
  }

  set<Name extends Field>(field: Name, value: Settings[Name]): Promise<void> {
    // A copy, because storage cannot take the proxies that hold a page's reactive state.
    const plain: unknown = JSON.parse(JSON.stringify(value));
    return this.#run((records, moment) => commands.changeSetting(records, field, plain, moment));
  }

  changeShortcuts(change: ShortcutChange): Promise<void> {
    return this.#run((records, moment) => changeShortcuts(records, change, moment));
  }

  /** On every device, for the games that this one knows of. The calendar of daily challenges stays. */
  resetStats(): Promise<void> {
    return this.#run(resetStats);
  }

  dismissNotice(notice: Notice): Promise<void> {
    return this.#run((records) => dismiss(records, notice));
  }

  /** The game stays set aside. */
  dismissDisplaced(asideKey: string): Promise<void> {
    return this.#run((records) => {
      const aside = records.get<Aside>(asideKey);
      if (aside) records.set<Aside>(asideKey, { ...aside, announced: false });
    });
  }

  #run<Result>(
    command: (records: Records, moment: Moment) => Result | typeof STALE,
  ): Promise<Result | undefined> {
    const moment = {
      now: this.ports.now(),
      spareOrigin: this.#spareOrigin,
      spareName: randomName(this.ports, 5),
    };
    return this.#journal.run((records) => command(records, moment));
  }

  /** Runs a command only as long as the slot holds what this page shows now. */
  #runOn<Result>(
    slot: Slot,
    command: (records: Records, moment: Moment) => Result | typeof STALE,
  ): Promise<Result | undefined> {
    const drawn = this.records.get(gameKey(slot));
    return this.#run((records, moment) =>
      stillHolds(records, slot, drawn) ? command(records, moment) : STALE,
    );
  }

  #announce(cause: Source): void {
    if (cause === 'stale') this.#rescueUnsaved();
    this.#unsaved = SLOTS.map((slot) => this.#unsavedAt(slot));
    const before = this.#shown;
    this.#shown = SLOTS.map((slot) => showingAt(this.records, slot));
    const slots = SLOTS.filter((_, n) => !isSamePlay(before[n], this.#shown[n]));
    if (cause !== 'self') {
      for (const key of this.records.keys()) if (!CHECKED_LATE.has(key)) this.records.get(key);
      this.reportDamage();
    }
    // A page that catches up hears of merges and of other tabs' moves at once.
    const isOwn = (slot: Slot): boolean =>
      this.records.get(gameKey(slot))?.seen[0][0] === this.records.get(INSTALL_KEY)?.origin;
    const source = cause === 'sync' && slots.length > 0 && slots.every(isOwn) ? 'tab' : cause;
    for (const listener of [...this.#listeners]) listener({ source, slots });
  }

  #unsavedAt(slot: Slot): CurrentGame | undefined {
    const saved = this.records.replaced.get(gameKey(slot)) as Partial<CurrentGame> | null | undefined;
    const current = this.records.get(gameKey(slot));
    return saved === undefined || isSamePlay(saved?.game, current?.game) ? undefined : current;
  }

  /** A move that was shown is kept, even if storage turns out to hold other play. */
  #rescueUnsaved(): void {
    for (const [n, slot] of SLOTS.entries()) {
      const lost = this.#unsaved[n];
      if (!lost || stillHolds(this.records, slot, lost)) continue;
      queueMicrotask(() => void this.#run((records, moment) => commands.rescue(records, slot, lost, moment)));
    }
  }

  protected reportDamage(): void {
    const keys = [...this.records.damaged];
    this.records.damaged.clear();
    // Any command that meets a damaged record moves it aside. It waits, so that a read has no side effects.
    if (keys.length > 0)
      queueMicrotask(() => void this.#run((records) => keys.map((key) => records.get(key))));
  }
}
