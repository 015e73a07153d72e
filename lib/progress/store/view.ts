import type { Game } from '@/lib/game/game';
import { historyIn } from '@/lib/progress/merge/history';
import { noticesIn, type Notice } from '@/lib/progress/merge/notices';
import { isInProgress, isWonGame } from '@/lib/progress/records/current-game';
import { dailyKey, dailyResultIn, type DailyResult } from '@/lib/progress/records/daily-wins';
import { gameKey, ROW_KEY, settingKey } from '@/lib/progress/records/first-frame-keys';
import {
  ARRIVAL_KEY,
  ASIDE_KEYS,
  dealsKey,
  HISTORY_KEYS,
  NOTICES_KEY,
  type Arrival,
  type Aside,
  type Finished,
} from '@/lib/progress/records/local-records';
import { slotToOpen } from '@/lib/progress/records/opening';
import type { Records } from '@/lib/progress/records/records';
import { FIELDS, type Settings } from '@/lib/progress/records/settings';
import { ordinary, slotName, type Slot } from '@/lib/progress/records/slots';
import { decodeGame, type StoredGame } from '@/lib/progress/records/stored-game';
import { ledgerPrefix } from '@/lib/progress/records/stored-ledger';
import { pagePrefix, RESET_KEY } from '@/lib/progress/release1/ledger';
import { recentKey } from '@/lib/progress/release1/recent';
import { rowIn, SHORTCUT_PREFIX, type Row } from '@/lib/progress/shortcuts/row';
import { earlierInProgress, statsOf, type Stats } from '@/lib/progress/stats/stats';
import type { VariantId } from '@/lib/rules/variants';
import { settingsIn, showingAt } from './commands';
import { Memo } from './memo';

export interface SetAsideGame {
  readonly key: string;
  readonly slot: Slot;
  readonly game: Game;
  /** When it was last played. */
  readonly at: number;
}

/** The player's progress, for reading. Reads are synchronous, and what has not changed keeps its identity. */
export abstract class ProgressView {
  readonly #memo = new Memo();

  protected abstract get records(): Records;

  /** Called after a read that may have met a damaged record. */
  protected abstract reportDamage(): void;

  get settings(): Settings {
    const values = FIELDS.map((field) => this.records.get(settingKey(field))?.value);
    return this.#memo.of('settings', values, () => settingsIn(this.records));
  }

  get openingSlot(): Slot {
    const slot = slotToOpen(this.settings, (daily) => this.gameAt(daily) !== undefined);
    return this.#memo.of('opening', [slotName(slot)], () => slot);
  }

  /** Where switching to a variant leads: to its unfinished daily if that was played last, else its ordinary game. */
  slotOf(variant: VariantId): Slot {
    if (this.openingSlot.variant === variant) return this.openingSlot;
    const playedAt = (slot: Slot): number => {
      const current = this.records.get(gameKey(slot));
      return current && (!slot.daily || isInProgress(current)) ? current.at : -1;
    };
    const daily = { variant, daily: true };
    return playedAt(daily) > playedAt(ordinary(variant)) ? daily : ordinary(variant);
  }

  /** The unfinished game in progress, or else the untouched deal that is waiting on this device. */
  gameAt(slot: Slot): Game | undefined {
    return this.#decoded(`game/${slotName(slot)}`, showingAt(this.records, slot));
  }

  /** The slot's last game if it was won. A tab that watched the win may undo it through `play`. */
  wonAt(slot: Slot): Game | undefined {
    const current = this.records.get(gameKey(slot));
    return this.#decoded(`won/${slotName(slot)}`, current && isWonGame(current) ? current.game : undefined);
  }

  /** The latest first. */
  get setAside(): readonly SetAsideGame[] {
    return this.#asides('aside', ASIDE_KEYS);
  }

  /** The set-aside games that the player did not choose to leave, and has yet to be told of. */
  get displaced(): readonly SetAsideGame[] {
    // Every new tab asks, so the others are not replayed.
    const isAnnounced = (key: string): unknown =>
      (this.records.raw(key) as Partial<Aside> | undefined)?.announced;
    return this.#asides('displaced', ASIDE_KEYS.filter(isAnnounced));
  }

  /** The last 200 games won or left on this device, the latest first. */
  get history(): readonly Finished[] {
    const inputs = HISTORY_KEYS.map((key) => this.records.raw(key));
    const history = this.#memo.of('history', inputs, () => historyIn(this.records));
    this.reportDamage();
    return history;
  }

  /** The last 500 dealt on this device, oldest first. */
  recentDeals(variant: VariantId): number[] {
    const deals = this.records.get(dealsKey(variant));
    return this.#memo.of(`deals/${variant}`, [deals], () => deals ?? []);
  }

  stats(variant: VariantId): Stats {
    const { records } = this;
    const ledgers = [ledgerPrefix, pagePrefix].flatMap((prefix) => records.keys(prefix(variant)));
    const inputs = [RESET_KEY, recentKey(variant), ...ledgers].map((key) => records.raw(key));
    return this.#memo.of(`stats/${variant}`, [inputs, earlierInProgress(records, variant)], () =>
      statsOf(records, variant),
    );
  }

  /** For a date such as `2026-12-25`. */
  dailyResult(variant: VariantId, date: string): DailyResult | undefined {
    return dailyResultIn(this.records.get(dailyKey(variant, date)), date);
  }

  get shortcuts(): Row {
    const inputs = [ROW_KEY, ...this.records.keys(SHORTCUT_PREFIX)].map((key) => this.records.raw(key));
    return this.#memo.of('shortcuts', inputs, () => rowIn(this.records));
  }

  get notices(): readonly Notice[] {
    return this.#memo.of('notices', [this.records.raw(NOTICES_KEY)], () => noticesIn(this.records));
  }

  /** When progress last came from elsewhere, and how. */
  get arrival(): Arrival | undefined {
    return this.records.get(ARRIVAL_KEY);
  }

  /** A value that another part of the extension keeps in the same storage. It may be anything. */
  stored(key: string): unknown {
    return this.records.raw(key);
  }

  #asides(name: string, keys: readonly string[]): SetAsideGame[] {
    const asides = keys.flatMap((key) => {
      const aside = this.records.get<Aside>(key);
      return aside ? [{ key, ...aside }] : [];
    });
    this.reportDamage();
    return this.#memo.of(name, asides, () =>
      asides
        .toSorted((a, b) => b.stamp - a.stamp)
        .map(({ key, slot, current }) => ({ key, slot, game: decodeGame(current.game)!, at: current.at })),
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
}
