import type { Game } from '@/lib/game/game';
import type { VariantId } from '@/lib/rules/variants';
import * as games from './games';
import type { Aside, CurrentGame, Finished, Slot, StoredGame } from './games';
import { quickHandsIn, type QuickHands } from './quick';
import {
  dailyResultIn,
  outcomeOf,
  resultsIn,
  resultsKey,
  statsOf,
  type DailyResult,
  type Stats,
} from './results';
import { FIELDS, settingKey, settingsIn, type Settings } from './settings';
import { ROW_KEY, rowIn, SHORTCUT_PREFIX, type Row } from './shortcuts';
import { ARRIVAL_KEY, isSame, noticesIn, type Arrival, type Notice, type Records } from './storage';

export interface SetAsideGame {
  readonly record: CurrentGame;
  readonly game: Game;
  /** When it was last played. */
  readonly at: number;
}

/** The player's progress, for reading. Reads are synchronous, and what has not changed keeps its identity. */
export abstract class ProgressView {
  readonly #last = new Map<string, { inputs: unknown[]; value: unknown }>();

  protected abstract get records(): Records;

  /** Called after a read that may have met a damaged record. */
  protected abstract reportDamage(): void;

  get settings(): Settings {
    const values = FIELDS.map((field) => this.records.get(settingKey(field))?.value);
    return this.#memo('settings', values, () => settingsIn(this.records));
  }

  get openingSlot(): Slot {
    const slot = games.openingSlot(this.records);
    return this.#memo('opening', [slot], () => slot);
  }

  /** A variant's whole game: its ordinary one, unless an unfinished daily challenge was played later. */
  slotOf(variant: VariantId): Slot {
    const isOffered = (slot: Slot): boolean => slot.variant === variant && games.isWholeGame(slot);
    if (isOffered(this.openingSlot)) return this.openingSlot;
    const playedAt = (slot: Slot): number => this.records.get(games.gameKey(slot))?.at ?? 0;
    return games.SLOTS.filter(isOffered).reduce((latest, slot) =>
      playedAt(slot) > playedAt(latest) && this.gameAt(slot)?.started ? slot : latest,
    );
  }

  /** What waits in front of the slot's game on this device, or else that game if it is unfinished. */
  gameAt(slot: Slot): Game | undefined {
    return this.#decoded(`game/${games.slotName(slot)}`, games.showingAt(this.records, slot));
  }

  /** The slot's last game if it was won. A tab that watched the win may undo it through `play`. */
  wonAt(slot: Slot): Game | undefined {
    const current = this.records.get(games.gameKey(slot));
    return this.#decoded(
      `won/${games.slotName(slot)}`,
      current && games.isWonGame(current) ? current.game : undefined,
    );
  }

  /** The id of the game that has been resumed in a slot, or else of the one last played there. */
  idAt(slot: Slot): number | undefined {
    return (games.waitingAt(this.records, slot)?.resumed ?? this.records.get(games.gameKey(slot)))?.id;
  }

  /** Whether a game that is showing, or its day's challenge, has had its win counted already. */
  hasBeenWon(game: Game): boolean {
    if (game.daily) return this.dailyResult(game.variant, game.daily) !== undefined;
    const slot = games.slotOf(game);
    const record = games.waitingAt(this.records, slot)?.resumed ?? this.records.get(games.gameKey(slot));
    return game.started && record?.ended === 'won';
  }

  wasWon(variant: VariantId, id: number): boolean {
    return outcomeOf(this.records, variant, id) === 'won';
  }

  /** The games that can be resumed, the latest first. */
  get setAside(): readonly SetAsideGame[] {
    return this.#asides('aside', games.ASIDE_KEYS, this.#covered());
  }

  /** The set-aside games that the player did not choose to leave, and has yet to be told of. */
  get displaced(): readonly SetAsideGame[] {
    // Every new tab asks, so the others are not replayed.
    const isAnnounced = (key: string): unknown =>
      (this.records.raw(key) as Partial<Aside> | undefined)?.announced;
    return this.#asides('displaced', games.ASIDE_KEYS.filter(isAnnounced), []);
  }

  /** The last 200 games won or left on this device, and any that the next move will leave, the latest first. */
  get history(): readonly Omit<Finished, 'stamp'>[] {
    const leaving = this.#covered({ leaving: true }).filter(({ ended }) => ended !== 'won');
    const history = this.#memo(
      'history',
      [leaving, games.HISTORY_KEYS.map((key) => this.records.raw(key))],
      () => [
        ...leaving.map(({ id, at, game }) => ({ id, at, game, won: false })),
        ...games.historyIn(this.records).filter(({ id }) => !leaving.some((each) => each.id === id)),
      ],
    );
    this.reportDamage();
    return history;
  }

  /** The last 500 dealt on this device, oldest first. */
  recentDeals(slot: Slot): number[] {
    return this.records.get(games.dealsKey(slot)) ?? [];
  }

  quickHands(variant: VariantId): QuickHands {
    return quickHandsIn(this.records, variant);
  }

  stats(variant: VariantId): Stats {
    const inputs = [this.records.get(resultsKey(variant))];
    this.reportDamage();
    return this.#memo(`stats/${variant}`, inputs, () => statsOf(resultsIn(this.records, variant)));
  }

  /** For a date such as `2026-12-25`. */
  dailyResult(variant: VariantId, date: string): DailyResult | undefined {
    return dailyResultIn(this.records, variant, date);
  }

  get shortcuts(): Row {
    const inputs = [ROW_KEY, ...this.records.keys(SHORTCUT_PREFIX)].map((key) => this.records.raw(key));
    return this.#memo('shortcuts', inputs, () => rowIn(this.records));
  }

  get notices(): readonly Notice[] {
    return noticesIn(this.records);
  }

  /** When progress last came from elsewhere, and how. */
  get arrival(): Arrival | undefined {
    return this.records.get(ARRIVAL_KEY);
  }

  /** A value that another part of the extension keeps in the same storage. It may be anything. */
  stored(key: string): unknown {
    return this.records.raw(key);
  }

  /** The last value worked out under a name stays until its inputs change. */
  #memo<Value>(name: string, inputs: unknown[], compute: () => Value): Value {
    const last = this.#last.get(name);
    const value = last && isSame(last.inputs, inputs) ? (last.value as Value) : compute();
    this.#last.set(name, { inputs, value });
    return value;
  }

  /** The games in progress that something waits in front of. To the player they are set aside already. */
  #covered({ leaving = false } = {}): CurrentGame[] {
    return games.SLOTS.filter(games.isWholeGame)
      .flatMap((slot) => {
        const waiting = games.waitingAt(this.records, slot);
        return (waiting && (waiting.leaves || !leaving) && games.inProgressAt(this.records, slot)) || [];
      })
      .sort((a, b) => b.at - a.at);
  }

  #asides(name: string, keys: readonly string[], covered: CurrentGame[]): SetAsideGame[] {
    const resumed = games.SLOTS.flatMap((slot) => games.waitingAt(this.records, slot)?.resumed ?? []);
    const asides = keys
      .flatMap((key) => this.records.get<Aside>(key) ?? [])
      .sort((a, b) => b.stamp - a.stamp)
      .map(({ current }) => current)
      .filter((aside) => ![...resumed, ...covered].some((other) => games.isCopyOf(other, aside)));
    this.reportDamage();
    const all = [...covered, ...asides];
    return this.#memo(name, all, () =>
      all.map((record) => ({ record, game: games.decodeGame(record.game)!, at: record.at })),
    );
  }

  #decoded(name: string, stored: StoredGame | undefined): Game | undefined {
    if (!stored) return undefined;
    const play = this.#memo(name, [games.playOf(stored)], () => games.decodeGame(stored)!);
    const { elapsed, assisted } = stored;
    return this.#memo(`${name}/timed`, [play, elapsed, assisted], () => ({ ...play, elapsed, assisted }));
  }
}
