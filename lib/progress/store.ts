import type { Game } from '@/lib/game/game';
import { VARIANT_IDS } from '@/lib/rules/variants';
import * as games from './games';
import {
  gameKey,
  isSamePlay,
  showingAt,
  SLOTS,
  type CurrentGame,
  type Scored,
  type Slot,
  type StoredGame,
} from './games';
import { isNewer, kindOf } from './kinds';
import { closingNoteOf, isLeftover, takeLeftovers, type ClosingNote } from './leftovers';
import { resetResults, resultsKey, type Best } from './results';
import { changeSetting, type Field, type Settings } from './settings';
import { changeShortcuts, type ShortcutChange } from './shortcuts';
import { dismiss, INSTALL_KEY, Journal, notify, STALE } from './storage';
import type { Failure, Notice, Ports, Records, Source } from './storage';
import { ProgressView, type SetAsideGame } from './view';

export interface Change {
  readonly source: Source;
  /** The slots that now show different play. A clock that has moved on does not count. */
  readonly slots: readonly Slot[];
}

type Command<Result> = (records: Records, moment: Scored) => Result | typeof STALE;

/** These are checked when they are wanted, since they are many or large. */
const CHECKED_LATE = new Set<string>([
  ...games.ASIDE_KEYS,
  ...games.HISTORY_KEYS,
  ...VARIANT_IDS.map(resultsKey),
]);

/** The player's progress, as one page sees it. Commands show in the reads at once, resolve when saved, and never reject. */
export class Store extends ProgressView {
  readonly ports: Ports;
  readonly #score: games.Score;
  readonly #journal: Journal;
  readonly #listeners = new Set<(change: Change) => void>();
  #shown: (StoredGame | undefined)[] = [];
  /** Each slot's game, while it holds play that is not yet saved. */
  #unsaved: (CurrentGame | undefined)[] = [];

  private constructor(ports: Ports, score: games.Score) {
    super();
    this.ports = ports;
    this.#score = score;
    this.#journal = new Journal(ports, kindOf, (source) => this.#announce(source));
  }

  /** Never rejects: after a failed read, `saveFailure` says so and nothing is written until one succeeds. */
  static async open(ports: Ports, score: games.Score): Promise<Store> {
    const store = new Store(ports, score);
    await store.catchUp();
    const keys = store.records.keys().filter((key) => store.stored(key) !== undefined);
    if (keys.some(isLeftover)) void store.#run((records, { now }) => takeLeftovers(records, now));
    if (keys.some(isNewer)) void store.#run((records) => notify(records, 'newer'));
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
  async play(game: Game): Promise<Best[]> {
    const slot = games.slotOf(game);
    const waiting = games.waitingAt(this.records, slot);
    return (await this.#runOn(slot, (records, moment) => games.play(records, game, waiting, moment))) ?? [];
  }

  /** Adds time to a game, if its slot still shows it. Call it before the `play` that ends that time, which may be the win. */
  spend(slot: Slot, ms: number, id = this.idAt(slot)): Promise<void> {
    return this.#run((records) => games.spend(records, slot, id, ms));
  }

  /** For the game's deal, wherever a game of it is now or is later played. */
  noteHelp(game: Game): Promise<void> {
    return this.#run((records) => games.noteHelp(records, game));
  }

  /** Shows a new, untouched game in front of the slot's own. */
  deal(game: Game, dealing: games.Dealing = {}): Promise<void> {
    return this.#runOn(games.slotOf(game), (records) => games.deal(records, game, dealing));
  }

  /** Deals for the game's difficulty, only if there is nothing to show. If another tab deals first, its game replaces this one's. */
  ensureDeal(slot: Slot, make: () => Game): Promise<void> {
    let game: Game | undefined;
    return this.#run((records) => {
      if (!showingAt(records, slot)) games.deal(records, (game ??= make()), { byDifficulty: true });
    });
  }

  /** Returns a way to bring back what a slot shows now, after other deals have been put in its place. */
  remember(slot: Slot): () => Promise<void> {
    const [waiting, current] = [games.waitingAt(this.records, slot), games.inProgressAt(this.records, slot)];
    const shown = waiting ? waiting.resumed : current;
    return () => this.#run((records) => games.bringBack(records, slot, shown, waiting));
  }

  resume({ record }: SetAsideGame): Promise<void> {
    return this.#run((records) => games.resume(records, record));
  }

  /** Plays on from an earlier point of a game that is on the table, set aside or in the history. */
  reopen(id: number, reviewed: Game, earlier: Game): Promise<void> {
    return this.#run((records, moment) => games.reopen(records, id, reviewed, earlier, moment));
  }

  lookAt(slot: Slot): Promise<void> {
    return this.#run((records) => games.lookAt(records, slot));
  }

  set<Name extends Field>(field: Name, value: Settings[Name]): Promise<void> {
    // A copy, because storage cannot take the proxies that hold a page's reactive state.
    const plain: unknown = JSON.parse(JSON.stringify(value));
    return this.#run((records, moment) => changeSetting(records, field, plain, moment));
  }

  changeShortcuts(change: ShortcutChange): Promise<void> {
    return this.#run((records, moment) => changeShortcuts(records, change, moment));
  }

  /** On every device, for the games that this one knows of. The calendar of daily challenges stays. */
  resetStats(): Promise<void> {
    return this.#run((records) => {
      games.forgiveLeavings(records);
      resetResults(records);
    });
  }

  dismissNotice(notice: Notice): Promise<void> {
    return this.#run((records) => dismiss(records, notice));
  }

  dismissDisplaced({ record }: SetAsideGame): Promise<void> {
    return this.#run((records) => games.dismissAside(records, record));
  }

  /** All that is not yet saved. */
  closingNote(): ClosingNote {
    return closingNoteOf(this.records);
  }

  /** Resolves to whether the note is now saved. */
  async applyClosingNote(note: unknown): Promise<boolean> {
    await this.#run((records, { now }) => takeLeftovers(records, now, note));
    return !this.saveFailure;
  }

  #run<Result>(command: Command<Result>): Promise<Result | undefined> {
    const moment = { now: this.ports.now(), random: this.ports.random(), score: this.#score };
    return this.#journal.run((records) => command(records, moment));
  }

  /** Runs a command only as long as the slot holds what this page shows now. */
  #runOn<Result>(slot: Slot, command: Command<Result>): Promise<Result | undefined> {
    const drawn = this.records.get(gameKey(slot));
    return this.#run((records, moment) =>
      games.stillHolds(records, slot, drawn) ? command(records, moment) : STALE,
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
      if (!lost || games.stillHolds(this.records, slot, lost)) continue;
      queueMicrotask(() => void this.#run((records, moment) => games.rescue(records, lost, moment)));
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
