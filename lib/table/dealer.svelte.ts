import { dailyDeal } from '@/lib/deals/daily';
import { gradeOf } from '@/lib/deals/pick';
import * as games from '@/lib/game/game';
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import type { Settings } from '@/lib/progress/records/settings';
import { isSameSlot, ordinary, slotOf, type Slot } from '@/lib/progress/records/slots';
import { dailySetAside } from '@/lib/progress/store/dailies';
import type { Store } from '@/lib/progress/store/store';
import type { SetAsideGame } from '@/lib/progress/store/view';
import { dealAddress, type DealAddress } from '@/lib/rules/deal-address';
import { isMain, type VariantId } from '@/lib/rules/variants';
import { sentences, t } from '@/lib/text/catalogue';
import { gameName } from '@/lib/text/names';
import { narrateGame, narrateProgress } from '@/lib/text/narration';
import type { Announcer } from './announcer.svelte';
import { freshGame } from './dealing';
import type { Timekeeper } from './timekeeper.svelte';

/** What the dealer needs of its table. */
interface DealersTable {
  readonly store: Store;
  readonly announcer: Announcer;
  readonly timekeeper: Timekeeper;
  readonly settings: Settings;
  readonly game: Game;
  readonly slot: Slot;
  readonly slotAfterwards: Slot;
  show(slot: Slot): void;
  showWin(slot: Slot, deal: Deal): void;
}

/** What Undo needs to take back New deal. */
interface LastDeal {
  dealt: Deal;
  /** What was on the table before. */
  slot: Slot;
  game: Game;
  restore: () => Promise<void>;
}

/** Chooses which game is on the table: a new deal, a daily challenge, or one that was begun earlier. */
export class Dealer {
  readonly #table: DealersTable;
  readonly #store: Store;
  #lastDeal = $state.raw<LastDeal>();

  constructor(table: DealersTable, store: Store) {
    this.#table = table;
    this.#store = store;
  }

  /** Under a daily challenge, the game in progress that it interrupted. */
  get interrupted(): Game | undefined {
    if (!this.#table.game.daily) return undefined;
    const slots = [this.#table.slotAfterwards, ordinary(this.#table.game.variant)];
    return slots.map((slot) => this.#table.store.gameAt(slot)).find((game) => game?.started);
  }

  /** From a daily challenge, this goes back to the game that the challenge interrupted, if there is one. */
  newDeal(): void {
    const { interrupted } = this;
    if (!interrupted) return this.dealAfresh();
    const unfinished = !isFinished(this.#table.game);
    this.#table.show(ordinary(interrupted.variant));
    this.#table.announcer.say(sentences(t('note.back-to-game'), unfinished && t('note.daily-saved')));
  }

  dealAfresh(): void {
    this.#table.timekeeper.stop();
    const slot = ordinary(this.#table.slot.variant);
    // Deals that were passed over untouched, as by a double click, are taken back together.
    const earlier = this.#table.game.started ? undefined : this.#dealToTakeBack;
    const before = earlier ?? {
      slot: this.#table.slot,
      game: this.#table.game,
      restore: this.#store.remember(slot),
    };
    const dealt = freshGame(this.#store, slot.variant);
    const replaced = this.#deal(slot, dealt, { byDifficulty: true });
    this.#lastDeal = { ...before, dealt };
    if (before.game.started && !isFinished(before.game)) this.#noteLeaving('note.new-deal', before.game);
    else this.#noteIfSetAside(replaced);
  }

  openDeal(address: DealAddress): void {
    const holdsIt = (slot: Slot): boolean => {
      const game = this.#store.gameAt(slot);
      return game !== undefined && dealAddress(game) === dealAddress(address);
    };
    const slot = ordinary(address.variant);
    const holder = [this.#table.slot, slot].find(holdsIt);
    if (holder) return this.#table.show(holder);
    const grade = gradeOf(address.variant, address.deal);
    this.#noteIfSetAside(
      this.#deal(slot, games.newGame({ ...address, ...(grade && { grade }) }, this.#table.settings)),
    );
    if (this.#store.setAside.some(({ game }) => dealAddress(game) === dealAddress(address))) {
      this.#table.announcer.say(t('note.fresh-start'));
    }
  }

  playDaily(variant: VariantId, date: string): void {
    if (!isMain(variant)) {
      this.carryOn(variant);
      return this.#table.announcer.say(t('note.no-daily', { game: gameName(variant) }));
    }
    const slot = { variant, daily: true };
    if (this.#store.gameAt(slot)?.daily === date) return this.#table.show(slot);
    const aside = dailySetAside(this.#store, variant, date);
    if (aside) return this.resume(aside);
    this.#deal(
      slot,
      games.newGame({ variant, deal: dailyDeal(variant, date), daily: date }, this.#table.settings),
    );
  }

  dealAgain({ variant, deal, daily }: Deal): void {
    if (daily) this.playDaily(variant, daily);
    else this.openDeal({ variant, deal });
  }

  /** Shows the game in progress, or else the deal that is waiting. */
  carryOn(variant: VariantId): void {
    this.#table.show(this.#store.slotOf(variant));
  }

  /** A win stays on show if its own game is chosen. */
  switchTo(variant: VariantId): void {
    if (variant !== this.#table.game.variant || !isFinished(this.#table.game)) this.carryOn(variant);
  }

  resume({ key, slot }: SetAsideGame): void {
    this.#table.timekeeper.stop();
    void this.#store.resume(key);
    this.#table.show(slot);
  }

  /** Plays on from an earlier point of a game that has been reviewed, which counts as help. */
  tryAgain(game: Game, movesBack: number): void {
    this.#table.timekeeper.stop();
    const slot = slotOf(game);
    const replaced = this.#store.gameAt(slot);
    void this.#store.reopen(game, {
      ...games.withoutLastMoves(game, movesBack),
      started: true,
      assisted: true,
    });
    this.#table.show(slot);
    const isOther = replaced?.started && !isSameDeal(replaced, game);
    const note = t('note.trying', { number: this.#table.game.moves + 1 });
    this.#table.announcer.say(
      sentences(note, isOther && t('note.set-aside', { deal: String(replaced.deal) })),
    );
  }

  get #dealToTakeBack(): LastDeal | undefined {
    const last = this.#lastDeal;
    return last && isSameDeal(last.dealt, this.#table.game) && games.isAtTheDeal(this.#table.game)
      ? last
      : undefined;
  }

  /** Whether Undo would take back New deal. */
  get canTakeBack(): boolean {
    return this.#dealToTakeBack !== undefined;
  }

  takeBack(): void {
    const { slot, game, restore } = this.#dealToTakeBack!;
    this.#table.timekeeper.stop();
    this.#lastDeal = undefined;
    void restore();
    this.#table.show(slot);
    if (isFinished(game)) this.#table.showWin(slot, game);
    const note = t('note.took-back', { deal: String(this.#table.game.deal) });
    this.#table.announcer.say(note, { spoken: sentences(note, narrateProgress(this.#table.game)) });
  }

  /** Returns the game that the slot held. */
  #deal(slot: Slot, game: Game, { byDifficulty = false } = {}): Game | undefined {
    this.#table.timekeeper.stop();
    const replaced = this.#store.gameAt(slot);
    // Whoever deals again has seen the notice of a displaced game, and moved on.
    const announced = this.#store.displaced.at(0);
    if (announced && isSameSlot(announced.slot, this.#table.slot) && isSameSlot(slot, this.#table.slot))
      void this.#store.dismissDisplaced(announced.key);
    void this.#store.deal(slot, game, { byDifficulty, unseen: this.#table.slot.daily });
    this.#table.show(slot);
    return replaced;
  }

  #noteIfSetAside(replaced: Game | undefined): void {
    // With no place free, a game that was barely begun is not kept.
    if (replaced?.started && this.#store.setAside.some(({ game }) => isSameDeal(game, replaced)))
      this.#noteLeaving('note.set-aside', replaced);
  }

  #noteLeaving(key: 'note.new-deal' | 'note.set-aside', { deal }: Deal): void {
    const note = t(key, { deal: String(deal) });
    this.#table.announcer.say(note, { spoken: sentences(narrateGame(this.#table.game), note) });
  }
}
