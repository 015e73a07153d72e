import type { Game } from '@/lib/game/game';
import { dismiss, noticesIn, notify, type Notice } from '@/lib/progress/merge/notices';
import { setAsideAndTell } from '@/lib/progress/merge/set-aside';
import { countOf, isInProgress, isWonGame, type CurrentGame } from '@/lib/progress/records/current-game';
import { dailyKey, dailyResultIn, type DailyResult } from '@/lib/progress/records/daily-wins';
import { gameKey, settingKey } from '@/lib/progress/records/first-frame-keys';
import { isFromNewerVersion } from '@/lib/progress/records/kinds';
import { ledgerPrefix, RESET_KEY } from '@/lib/progress/records/ledger';
import {
  ASIDE_KEYS,
  dealsKey,
  INSTALL_KEY,
  NOTICES_KEY,
  type Aside,
} from '@/lib/progress/records/local-records';
import type { Ports } from '@/lib/progress/records/ports';
import { recentKey } from '@/lib/progress/records/recent';
import type { Records } from '@/lib/progress/records/records';
import { FIELDS, settingsFrom, type Field, type Settings } from '@/lib/progress/records/settings';
import { ordinary, slotName, SLOTS, slotToOpen, type Slot } from '@/lib/progress/records/slots';
import { decodeGame, isSamePlay, type StoredGame } from '@/lib/progress/records/stored-game';
import { resetStats, type Best } from '@/lib/progress/stats/scoring';
import { statsOf, type Stats } from '@/lib/progress/stats/stats';
import type { VariantId } from '@/lib/rules/variants';
import { addClosingTime, unsavedTime, type ClosingTime } from './closing-time';
import * as commands from './commands';
import { STALE, showingAt, stillHolds, type Moment } from './commands';
import { Journal, type Failure, type Source } from './journal';
import { Memo } from './memo';

export interface Change {
  readonly source: Source;
  /** The slots that now show different play. A clock that has moved on does not count. */
  readonly slots: readonly Slot[];
}

export interface SetAsideGame {
  readonly key: string;
  readonly slot: Slot;
  readonly game: Game;
  readonly at: number;
}

/**
 * The player's progress, as one page sees it. Reads are synchronous, and what has not changed keeps its identity.
 * Commands show in the reads at once; they resolve when saved, and never reject.
 */
export class Store {
  readonly ports: Ports;
  readonly #journal: Journal;
  readonly #spareOrigin: string;
  readonly #memo = new Memo();
  readonly #listeners = new Set<(change: Change) => void>();
  #shown: (StoredGame | undefined)[] = [];
  #current: (CurrentGame | undefined)[] = [];

  private constructor(ports: Ports) {
    this.ports = ports;
    this.#journal = new Journal(ports, (source) => this.#announce(source));
    this.#spareOrigin = Array.from({ length: 8 }, () => Math.floor(ports.random() * 36).toString(36)).join(
      '',
    );
  }

  /** Never rejects: after a failed read, `saveFailure` says so and nothing is written until one succeeds. */
  static async open(ports: Ports): Promise<Store> {
    const store = new Store(ports);
    await store.#journal.load();
    if (store.#records.keys().some(isFromNewerVersion))
      void store.#run((all) => notify(all, { kind: 'newer' }));
    return store;
  }

  get #records(): Records {
    return this.#journal.records;
  }

  get saveFailure(): Failure | undefined {
    return this.#journal.failure;
  }

  get settings(): Settings {
    const stored = (field: Field): unknown => this.#records.get(settingKey(field))?.value;
    return this.#memo.of('settings', FIELDS.map(stored), () => settingsFrom(stored));
  }

  get openingSlot(): Slot {
    const slot = slotToOpen(this.settings.lastPlayed, (daily) => this.gameAt(daily) !== undefined);
    return this.#memo.of('opening', [slotName(slot)], () => slot);
  }

  /** Where switching to a variant leads: to its unfinished daily if that was played last, else its ordinary game. */
  slotOf(variant: VariantId): Slot {
    if (this.openingSlot.variant === variant) return this.openingSlot;
    const origin = this.#records.get(INSTALL_KEY)?.origin;
    const lastAction = (slot: Slot): number => {
      const current = this.#records.get(gameKey(slot));
      return current && (!slot.daily || isInProgress(current)) ? countOf(current, origin) : -1;
    };
    const daily = { variant, daily: true };
    return lastAction(daily) > lastAction(ordinary(variant)) ? daily : ordinary(variant);
  }

  /** The unfinished game in progress, or else the untouched deal that is waiting on this device. */
  gameAt(slot: Slot): Game | undefined {
    return this.#decoded(`game/${slotName(slot)}`, showingAt(this.#records, slot));
  }

  /** The slot's last game if it was won. A tab that watched the win may undo it through `play`. */
  wonAt(slot: Slot): Game | undefined {
    const current = this.#records.get(gameKey(slot));
    return this.#decoded(`won/${slotName(slot)}`, current && isWonGame(current) ? current.game : undefined);
  }

  /** The latest first. */
  get setAside(): readonly SetAsideGame[] {
    const asides = ASIDE_KEYS.map((key) => this.#records.get(key));
    this.#reportDamage();
    return this.#memo.of('aside', asides, () =>
      asides
        .flatMap((aside, n) =>
          aside
            ? [{ key: ASIDE_KEYS[n], slot: aside.slot, game: decodeGame(aside.current.game)!, at: aside.at }]
            : [],
        )
        .sort((a, b) => b.at - a.at),
    );
  }

  /** The last 500 dealt on this device, oldest first. */
  recentDeals(variant: VariantId): number[] {
    const deals = this.#records.get(dealsKey(variant));
    return this.#memo.of(`deals/${variant}`, [deals], () => deals ?? []);
  }

  stats(variant: VariantId): Stats {
    const keys = [RESET_KEY, recentKey(variant), ...this.#records.keys(ledgerPrefix(variant))];
    const inputs = keys.map((key) => this.#records.raw(key));
    return this.#memo.of(`stats/${variant}`, inputs, () => statsOf(this.#records, variant));
  }

  /** For a date such as `2026-12-25`. */
  dailyResult(variant: VariantId, date: string): DailyResult | undefined {
    return dailyResultIn(this.#records.get(dailyKey(variant, date)), date);
  }

  get notices(): readonly Notice[] {
    return this.#memo.of('notices', [this.#records.raw(NOTICES_KEY)], () => noticesIn(this.#records));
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
    const id = this.#records.get(gameKey(slot))?.id;
    return this.#run((records) => commands.spend(records, slot, id, ms));
  }

  unsavedTime(slot: Slot): ClosingTime | undefined {
    return unsavedTime(this.#records, slot);
  }

  addClosingTime(note: unknown): Promise<void> {
    return this.#run((records) => addClosingTime(records, note));
  }

  /** Shows a new, untouched game. One in progress is left, and set aside. */
  deal(slot: Slot, game: Game): Promise<void> {
    return this.#runOn(slot, (records, moment) => commands.deal(records, slot, game, moment));
  }

  /** Deals only if there is nothing to show. If another tab deals first, its game replaces this one's. */
  ensureDeal(slot: Slot, make: () => Game): Promise<void> {
    let game: Game | undefined;
    return this.#run((records, moment) => {
      if (!showingAt(records, slot)) commands.deal(records, slot, (game ??= make()), moment);
    });
  }

  /** Puts a set-aside game back in its slot, which becomes the one last played. */
  resume(asideKey: string): Promise<void> {
    const aside = ASIDE_KEYS.includes(asideKey) ? this.#records.get<Aside>(asideKey) : undefined;
    return this.#run((records, moment) =>
      aside ? commands.resume(records, asideKey, aside, moment) : STALE,
    );
  }

  set<Name extends Field>(field: Name, value: Settings[Name]): Promise<void> {
    // A copy, because storage cannot take the proxies that hold a page's reactive state.
    const plain: unknown = JSON.parse(JSON.stringify(value));
    return this.#run((records, moment) => commands.changeSetting(records, field, plain, moment));
  }

  /** On every device. A game in progress no longer counts; the calendar of daily challenges stays. */
  resetStats(): Promise<void> {
    return this.#run((records, { now }) => resetStats(records, now));
  }

  dismissNotice(id: string): Promise<void> {
    return this.#run((records) => dismiss(records, id));
  }

  #run<Result>(
    command: (records: Records, moment: Moment) => Result | typeof STALE,
  ): Promise<Result | undefined> {
    const moment = { now: this.ports.now(), spareOrigin: this.#spareOrigin };
    return this.#journal.run((records) => command(records, moment));
  }

  /** Runs a command only as long as the slot holds what this page shows now. */
  #runOn<Result>(
    slot: Slot,
    command: (records: Records, moment: Moment) => Result | typeof STALE,
  ): Promise<Result | undefined> {
    const drawn = this.#records.get(gameKey(slot));
    return this.#run((records, moment) =>
      stillHolds(records, slot, drawn) ? command(records, moment) : STALE,
    );
  }

  #decoded(name: string, stored: StoredGame | undefined): Game | undefined {
    if (!stored) return undefined;
    const play = this.#memo.of(name, [{ ...stored, elapsed: 0 }], () => decodeGame(stored)!);
    const { elapsed } = stored;
    return this.#memo.of(`${name}/timed`, [play, elapsed], () =>
      play.elapsed === elapsed ? play : { ...play, elapsed },
    );
  }

  #announce(source: Source): void {
    if (source === 'stale' && this.saveFailure) this.#rescueUnsaved();
    this.#current = SLOTS.map((slot) => this.#records.get(gameKey(slot)));
    const before = this.#shown;
    this.#shown = SLOTS.map((slot) => showingAt(this.#records, slot));
    const slots = SLOTS.filter((_, n) => !isSamePlay(before[n], this.#shown[n]));
    if (source !== 'self') {
      // Set-aside games are checked when they are wanted, since each takes a replay.
      for (const key of this.#records.keys()) if (!ASIDE_KEYS.includes(key)) this.#records.get(key);
      this.#reportDamage();
    }
    for (const listener of [...this.#listeners]) listener({ source, slots });
  }

  /** Play that went on while nothing could be saved is set aside when storage turns out to hold another game. */
  #rescueUnsaved(): void {
    for (const [n, slot] of SLOTS.entries()) {
      const lost = this.#current[n];
      if (!lost || !isInProgress(lost) || stillHolds(this.#records, slot, lost)) continue;
      queueMicrotask(() => void this.#run((records, { now }) => setAsideAndTell(records, slot, lost, now)));
    }
  }

  #reportDamage(): void {
    const keys = [...this.#records.damaged];
    this.#records.damaged.clear();
    // Any command that meets a damaged record moves it aside. It waits, so that a read has no side effects.
    if (keys.length > 0)
      queueMicrotask(() => void this.#run((records) => keys.map((key) => records.get(key))));
  }
}
