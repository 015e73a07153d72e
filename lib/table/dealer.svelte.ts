import { gradeOf } from '@/lib/deals/pick';
import * as games from '@/lib/game/game';
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import { dailyOf, lessonGame, loadDeals, modeOf, MODES, quickGame } from '@/lib/modes';
import { fullSlot, isSameSlot, quickSlot, slotBehind, slotOf } from '@/lib/progress';
import type { SetAsideGame, Slot, Store } from '@/lib/progress';
import { dealAddress, type DealAddress, type HandAddress } from '@/lib/rules/deal-address';
import { isMain, type MainId, type VariantId } from '@/lib/rules/variants';
import type { Shown, Why } from './events';
import type { Table } from './table.svelte';

/** What was on the table before a deal, for Undo to bring back. */
interface Before {
  slot: Slot;
  game: Game;
  /** Its id, if it was in progress and had never been won. */
  unfinished?: number;
  dealtIn: Slot;
  restore: () => Promise<void>;
  /** The game that the deal has become, once it is begun. */
  id?: number;
}

/** Chooses which game is on the table: a new deal, a daily challenge, or one that was begun earlier. */
export class Dealer {
  readonly #table: Table;
  readonly #store: Store;
  #before = $state.raw<Before>();

  constructor(table: Table) {
    this.#table = table;
    this.#store = table.store;
    table.subscribe((event) => {
      const before = this.#before;
      if (!before) return;
      if (event.type === 'shown' && event.why !== 'dealt') this.#before = undefined;
      if (event.type === 'played' || event.type === 'handed-over')
        this.#before = { ...before, id: before.id ?? this.#store.idAt(before.dealtIn) };
    });
  }

  /** In a mode that has no next deal, the game in progress that it interrupted. */
  get interrupted(): Game | undefined {
    const slot = slotOf(this.#table.game);
    if (MODES[slot.mode].next) return undefined;
    const slots = [slotBehind(slot, this.#table.settings), fullSlot(slot.variant)];
    return slots
      .map((each) => this.#store.gameAt(each))
      .find((game) => game?.started || game?.quick || (game && slot.mode === 'lesson'));
  }

  newDeal(): void {
    const { interrupted } = this;
    const { slot, game } = this.#table;
    if (interrupted)
      this.#show(slotOf(interrupted), { why: 'returned', leftUnfinished: !isFinished(game) && !game.lesson });
    else if (game.quick && isFinished(game)) this.show(slot);
    else this.dealAfresh();
  }

  get canRestart(): boolean {
    const { game } = this.#table;
    return games.canRestart(game) || (game.assisted && modeOf(game).again !== undefined);
  }

  restart(): void {
    const { game } = this.#table;
    const { again } = modeOf(game);
    if (!again) this.#table.restart();
    else if (this.canRestart) this.#deal(again(game));
  }

  dealAfresh(): void {
    const { variant, mode } = this.#table.slot;
    const next = MODES[mode].next ?? MODES.full.next!;
    this.#onceLoaded({ variant, mode }, () => this.#deal(next(this.#store, variant), { byDifficulty: true }));
  }

  openDeal(address: DealAddress | HandAddress): void {
    if ('hand' in address) return this.#openHand(address);
    const holdsIt = (slot: Slot): boolean => {
      const game = this.#store.gameAt(slot);
      return game !== undefined && dealAddress(game) === dealAddress(address);
    };
    const holder = [this.#table.slot, fullSlot(address.variant)].find(holdsIt);
    if (holder) return this.show(holder);
    const grade = gradeOf(address.variant, address.deal);
    this.#deal(games.newGame({ ...address, ...(grade && { grade }) }, this.#table.settings));
  }

  playDaily(variant: VariantId, date: string): void {
    if (!isMain(variant)) return this.#show(this.#store.slotOf(variant), { why: 'not-offered' });
    const deal = dailyOf(variant, date);
    const game = this.#store.gameAt(slotOf(deal));
    const aside = this.#store.setAside.find((each) => isSameDeal(each.game, deal));
    if (game && isSameDeal(game, deal)) this.show(slotOf(deal));
    else if (aside) this.resume(aside);
    else {
      const dealt = games.newGame(deal, this.#table.settings);
      this.#show(slotOf(deal), { why: 'chosen' }, () => this.#store.deal(dealt));
    }
  }

  teach(variant: MainId, lesson = 1): void {
    const game = lessonGame(variant, lesson);
    this.#show(slotOf(game), { why: 'chosen' }, () => this.#store.deal(game));
  }

  dealAgain({ variant, deal, daily }: Deal): void {
    if (daily) this.playDaily(variant, daily);
    else this.openDeal({ variant, deal });
  }

  show(slot: Slot): void {
    const show = (): void => this.#show(slot, { why: 'chosen' });
    if (this.#store.gameAt(slot)) show();
    else this.#onceLoaded(slot, show);
  }

  /** Shows the game in progress, or else the deal that is waiting. */
  carryOn(variant: VariantId): void {
    this.show(this.#store.slotOf(variant));
  }

  /** Whoever is playing quick hands stays with them, if the game has any. A win stays on show if its own game is chosen. */
  switchTo(variant: VariantId, isQuick = this.#table.slot.mode === 'quick' && isMain(variant)): void {
    const { game } = this.#table;
    if (variant === game.variant && isQuick === Boolean(game.quick) && isFinished(game) && !game.lesson)
      return;
    this.show(isQuick ? quickSlot(variant) : this.#store.slotOf(variant));
  }

  resume(aside: SetAsideGame): void {
    this.#show(slotOf(aside.game), { why: 'chosen' }, () => this.#store.resume(aside));
  }

  /** Plays on from an earlier point of a game that has been reviewed, which counts as help. */
  tryAgain(id: number, game: Game, movesBack: number): void {
    const slot = slotOf(game);
    const replaced = this.#store.gameAt(slot);
    const isOther = this.#store.idAt(slot) !== id || (replaced && replaced.turns.length > game.turns.length);
    const setAside = replaced?.started && isOther ? replaced : undefined;
    const earlier = { ...games.withoutLastMoves(game, movesBack), started: true, assisted: true };
    this.#show(slot, { why: 'trying', setAside }, () => this.#store.reopen(id, game, earlier));
  }

  /** Whether Undo would take back a deal: the table shows it, or one drawn in its place, with no move standing. */
  get canTakeBack(): boolean {
    const [before, { game }] = [this.#before, this.#table];
    if (!before || !isSameSlot(before.dealtIn, slotOf(game)) || !games.isAtTheDeal(game)) return false;
    // Another device may have won the game meanwhile.
    if (before.unfinished !== undefined && this.#store.wasWon(before.game.variant, before.unfinished))
      return false;
    return before.id === (game.started ? this.#store.idAt(before.dealtIn) : undefined);
  }

  takeBack(): void {
    const { slot, game, restore, id } = this.#before!;
    const isCounted = id !== undefined && game.started && !isFinished(game);
    const save = (): Shown => {
      void restore();
      return { type: 'shown', why: 'taken-back', isCounted };
    };
    this.#table.change({ slot, save, win: isFinished(game) ? game : undefined });
  }

  #onceLoaded(slot: Slot, task: () => void): void {
    const loading = loadDeals(slot);
    if (loading) loading.then(task, () => this.#table.remark({ type: 'unloaded' }));
    else task();
  }

  #openHand({ variant, hand }: HandAddress): void {
    const slot = quickSlot(variant);
    if (!hand || this.#store.gameAt(slot)?.quick?.number === hand) return this.show(slot);
    const wasMet = this.#store.quickHands(variant).timesMet(hand) > 0;
    this.#onceLoaded(slot, () => this.#deal(quickGame(variant, hand, wasMet)));
  }

  #show(slot: Slot, why: Why, command?: () => Promise<void>): void {
    const save = (): Shown => {
      void command?.();
      return { type: 'shown', ...why };
    };
    this.#table.change({ slot, save });
  }

  #remember(dealtIn: Slot): Before {
    const { slot, game } = this.#table;
    const id = game.started ? this.#store.idAt(slot) : undefined;
    const unfinished = id === undefined || this.#store.wasWon(game.variant, id) ? undefined : id;
    return { slot, game, unfinished, dealtIn, restore: this.#store.remember(dealtIn) };
  }

  #deal(game: Game, { byDifficulty = false } = {}): void {
    const [table, store, slot] = [this.#table, this.#store, slotOf(game)];
    const save = (): Shown => {
      // Deals that were passed over untouched, as by a double click, are taken back together.
      const isRepeat = this.canTakeBack && !table.game.started && isSameSlot(slot, table.slot);
      const before = isRepeat ? this.#before! : this.#remember(slot);
      // A tab that opens at a deal's address has never shown the untouched deal that it replaces.
      this.#before = before.game.started || byDifficulty ? before : undefined;
      // Whoever deals again has seen the notice of a displaced game, and moved on.
      const announced = store.displaced.at(0);
      if (announced && [slotOf(announced.game), slot].every((each) => isSameSlot(each, table.slot)))
        void store.dismissDisplaced(announced);
      const replaced = store.gameAt(slot);
      // A game that another mode had put out of sight was not given up.
      const leaves = MODES[slot.mode].countsLeaving && slot.mode === table.slot.mode;
      void store.deal(game, { byDifficulty, leaves });
      const isLeft = before.game.started && !isFinished(before.game) && isSameSlot(before.slot, slot);
      const hasEarlierGame = !byDifficulty && store.setAside.some((aside) => isSameDeal(aside.game, game));
      const left = isLeft ? before.game : replaced?.started ? replaced : undefined;
      const setAside = left?.start ? undefined : left;
      return { type: 'shown', why: 'dealt', setAside, canUndo: isLeft, hasEarlierGame };
    };
    table.change({ slot, save });
  }
}
