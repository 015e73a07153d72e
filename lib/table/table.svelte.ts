import { dailyDeal } from '@/lib/deals/daily';
import { gradeOf } from '@/lib/deals/pick';
import * as games from '@/lib/game/game';
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import { isLiveRoute } from '@/lib/progress/records/local-records';
import { slotBehind, type Settings } from '@/lib/progress/records/settings';
import { isSameSlot, ordinary, slotOf, type Slot } from '@/lib/progress/records/slots';
import type { Best } from '@/lib/progress/stats/scoring';
import { dailySetAside } from '@/lib/progress/store/dailies';
import type { Change, Store } from '@/lib/progress/store/store';
import type { SetAsideGame } from '@/lib/progress/store/view';
import { MANUAL } from '@/lib/rules/automatic';
import { dealAddress, type DealAddress } from '@/lib/rules/deal-address';
import type { Move, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { sentences, t } from '@/lib/text/catalogue';
import { narrateGame, narrateProgress, narrateTurn, narrateUndo } from '@/lib/text/narration';
import { Announcer } from './announcer.svelte';
import { freshGame, keepDealReady } from './dealing';
import { reactive } from './reactive-store';
import type { Surroundings } from './surroundings';
import { Timekeeper } from './timekeeper.svelte';

/** What Undo needs to take back New deal. */
interface LastDeal {
  dealt: Deal;
  /** What was on the table before. */
  slot: Slot;
  game: Game;
  restore: () => Promise<void>;
}

/** The game that one tab shows, and all that the player can do to it. The store holds the truth. */
export class Table {
  /** For reading in markup, which then follows its changes. */
  readonly store: Store;
  readonly surroundings: Surroundings;
  readonly announcer: Announcer;
  readonly timekeeper: Timekeeper;
  game: Game;
  settings: Settings;
  /** The records that the win on show has just set. */
  bests = $state.raw<readonly Best[]>([]);
  readonly variant: Variant<VariantId>;
  /** Keeps its identity while only the clock moves. */
  readonly position: Position;

  readonly #store: Store;
  #slot: Slot;
  /** The deal that was put ready behind a win. Once it gives way to another, the player has moved on. */
  #behindWin?: Game;
  #lastDeal = $state.raw<LastDeal>();

  constructor(store: Store, surroundings: Surroundings) {
    this.#store = store;
    this.store = reactive(store);
    this.surroundings = surroundings;
    this.announcer = new Announcer(surroundings);
    this.timekeeper = new Timekeeper(
      surroundings,
      () => this.game.elapsed,
      (ms) => void store.spend(this.#slot, ms),
    );
    this.#slot = store.openingSlot;
    this.settings = $state.raw(store.settings);
    this.game = $state.raw(this.#gameToShow());
    this.variant = $derived(VARIANTS[this.game.variant]);
    this.position = $derived(this.game.position);
    store.subscribe((change) => this.#follow(change));
  }

  /** Plays legal moves as one turn. `line` is the rest of a hinted win, for automatic moves to keep to. */
  play(moves: readonly Move[], line?: readonly Move[]): void {
    this.#advance(games.play(this.game, moves, this.settings, line));
  }

  /** Plays legal moves, each as a turn of its own with nothing automatic. */
  playEach(moves: readonly Move[]): void {
    this.#save(moves.reduce((game, move) => games.play(game, move, MANUAL), this.game));
  }

  redo(): void {
    this.#advance(games.redo(this.game));
  }

  restart(): void {
    const restarted = games.restart(this.game, this.settings);
    if (this.#save(restarted)) this.announcer.say(t('note.restarted'), { spoken: narrateTurn(restarted) });
  }

  get canUndo(): boolean {
    return games.canUndo(this.game) || this.#dealToTakeBack !== undefined;
  }

  undo(): void {
    if (this.#dealToTakeBack) return this.#takeBack(this.#dealToTakeBack);
    if (this.#save(games.undo(this.game))) this.announcer.announce(narrateUndo(this.game));
  }

  rewind(cursor: number): void {
    this.#save(games.rewind(this.game, cursor));
  }

  markAssisted(): void {
    if (!this.game.assisted) void this.#store.play(this.#slot, { ...this.game, assisted: true });
  }

  /** Under a daily challenge, the game in progress that it interrupted. */
  get interrupted(): Game | undefined {
    if (!this.game.daily) return undefined;
    const slots = [this.#slotAfterwards(), ordinary(this.game.variant)];
    return slots.map((slot) => this.store.gameAt(slot)).find((game) => game?.started);
  }

  /** From a daily challenge, this goes back to the game that the challenge interrupted, if there is one. */
  newDeal(): void {
    const { interrupted } = this;
    if (!interrupted) return this.dealAfresh();
    const unfinished = !isFinished(this.game);
    this.#show(ordinary(interrupted.variant));
    this.announcer.say(sentences(t('note.back-to-game'), unfinished && t('note.daily-saved')));
  }

  dealAfresh(): void {
    this.timekeeper.stop();
    const slot = ordinary(this.#slot.variant);
    // Deals that were passed over untouched, as by a double click, are taken back together.
    const earlier = this.game.started ? undefined : this.#dealToTakeBack;
    const before = earlier ?? { slot: this.#slot, game: this.game, restore: this.#store.remember(slot) };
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
    const holder = [this.#slot, slot].find(holdsIt);
    if (holder) return this.#show(holder);
    const grade = gradeOf(address.variant, address.deal);
    this.#noteIfSetAside(
      this.#deal(slot, games.newGame({ ...address, ...(grade && { grade }) }, this.settings)),
    );
    if (this.#store.setAside.some(({ game }) => dealAddress(game) === dealAddress(address))) {
      this.announcer.say(t('note.fresh-start'));
    }
  }

  playDaily(variant: VariantId, date: string): void {
    const slot = { variant, daily: true };
    if (this.#store.gameAt(slot)?.daily === date) return this.#show(slot);
    const aside = dailySetAside(this.#store, variant, date);
    if (aside) return this.resume(aside);
    this.#deal(slot, games.newGame({ variant, deal: dailyDeal(variant, date), daily: date }, this.settings));
  }

  dealAgain({ variant, deal, daily }: Deal): void {
    if (daily) this.playDaily(variant, daily);
    else this.openDeal({ variant, deal });
  }

  /** Shows the game in progress, or else the deal that is waiting. */
  carryOn(variant: VariantId): void {
    this.#show(this.#store.slotOf(variant));
  }

  /** A win stays on show if its own game is chosen. */
  switchTo(variant: VariantId): void {
    if (variant !== this.game.variant || !isFinished(this.game)) this.carryOn(variant);
  }

  resume({ key, slot }: SetAsideGame): void {
    this.timekeeper.stop();
    void this.#store.resume(key);
    this.#show(slot);
  }

  /** Plays on from an earlier point of a game that has been reviewed, which counts as help. */
  tryAgain(game: Game, movesBack: number): void {
    this.timekeeper.stop();
    const slot = slotOf(game);
    const replaced = this.#store.gameAt(slot);
    void this.#store.reopen(game, {
      ...games.withoutLastMoves(game, movesBack),
      started: true,
      assisted: true,
    });
    this.#show(slot);
    const isOther = replaced?.started && !isSameDeal(replaced, game);
    const note = t('note.trying', { number: this.game.moves + 1 });
    this.announcer.say(sentences(note, isOther && t('note.set-aside', { deal: String(replaced.deal) })));
  }

  /** Any press or key at the table. It keeps the clock going, once the game has begun. */
  noteInput(): void {
    if (this.game.started && !isFinished(this.game) && !this.surroundings.isHidden()) this.timekeeper.input();
  }

  get #dealToTakeBack(): LastDeal | undefined {
    const last = this.#lastDeal;
    return last && isSameDeal(last.dealt, this.game) && games.isAtTheDeal(this.game) ? last : undefined;
  }

  #takeBack({ slot, game, restore }: LastDeal): void {
    this.timekeeper.stop();
    this.#lastDeal = undefined;
    void restore();
    this.#show(slot);
    const won = this.#store.wonAt(slot);
    if (isFinished(game) && won && isSameDeal(won, game)) [this.#slot, this.game] = [slot, won];
    const note = t('note.took-back', { deal: String(this.game.deal) });
    this.announcer.say(note, { spoken: sentences(note, narrateProgress(this.game)) });
  }

  #advance(next: Game): void {
    if (this.#save(next)) this.announcer.announce(narrateTurn(next, this.settings));
  }

  #save(next: Game): boolean {
    if (next === this.game) return false;
    this.announcer.clear();
    if (isFinished(next)) this.timekeeper.stop();
    else this.timekeeper.bank();
    this.bests = [];
    void this.#store.play(this.#slot, next).then((bests) => {
      if (bests.length > 0 && this.position === next.position) this.bests = bests;
    });
    this.noteInput();
    return true;
  }

  /** Returns the game that the slot held. */
  #deal(slot: Slot, game: Game, { byDifficulty = false } = {}): Game | undefined {
    this.timekeeper.stop();
    const replaced = this.#store.gameAt(slot);
    // Whoever deals again has seen the notice of a displaced game, and moved on.
    const announced = this.#store.displaced.at(0);
    if (announced && isSameSlot(announced.slot, this.#slot) && isSameSlot(slot, this.#slot))
      void this.#store.dismissDisplaced(announced.key);
    void this.#store.deal(slot, game, { byDifficulty, unseen: this.#slot.daily });
    this.#show(slot);
    return replaced;
  }

  #noteIfSetAside(replaced: Game | undefined): void {
    // With no place free, a game that was barely begun is not kept.
    if (replaced?.started && this.#store.setAside.some(({ game }) => isSameDeal(game, replaced)))
      this.#noteLeaving('note.set-aside', replaced);
  }

  #noteLeaving(key: 'note.new-deal' | 'note.set-aside', { deal }: Deal): void {
    const note = t(key, { deal: String(deal) });
    this.announcer.say(note, { spoken: sentences(narrateGame(this.game), note) });
  }

  #show(slot: Slot): void {
    this.timekeeper.stop();
    if (slot.daily && !this.#slot.daily) void this.#store.set('interrupted', this.#slot.variant);
    this.#slot = slot;
    this.game = this.#gameToShow();
    this.bests = [];
    this.announcer.clear();
    this.announcer.announce(narrateGame(this.game));
    // A daily that was only looked at must not greet every new tab for days to come.
    if (this.game.started || !slot.daily) void this.#store.set('lastPlayed', slot);
    else if (isSameSlot(slot, this.#store.settings.lastPlayed))
      void this.#store.set('lastPlayed', this.#slotAfterwards());
  }

  /** What a tab opened on this slot would show. A daily slot with nothing left gives way to the game behind it. */
  #gameToShow(): Game {
    if (!this.#store.gameAt(this.#slot)) this.#slot = this.#slotAfterwards();
    keepDealReady(this.#store, this.#slot.variant);
    return this.#store.gameAt(this.#slot)!;
  }

  #slotAfterwards(): Slot {
    return this.#slot.daily ? slotBehind(this.#slot, this.#store.settings) : this.#slot;
  }

  /** A win stays on show in the tabs that saw it happen, while new tabs get the next deal. */
  #watchedWin(): Game | undefined {
    const won = this.#store.wonAt(this.#slot);
    const waiting = this.#store.gameAt(this.#slot);
    const movedOn = this.#behindWin && waiting && !isSameDeal(this.#behindWin, waiting);
    const watched = won && this.game.started && isSameDeal(won, this.game) && !movedOn;
    this.#behindWin = watched ? waiting : undefined;
    return watched ? won : undefined;
  }

  #follow({ source, slots }: Change): void {
    const before = this.game;
    const { openingSlot } = this.#store;
    // Progress from elsewhere brings the game that was played last, unless someone is playing here.
    const hasArrived = source === 'sync' && slots.some((slot) => isSameSlot(slot, openingSlot));
    if (hasArrived && !this.timekeeper.isRunning && this.#store.gameAt(openingSlot)) this.#slot = openingSlot;
    const isOurs = slots.some((slot) => isSameSlot(slot, this.#slot));
    this.settings = this.#store.settings;
    this.game = this.#watchedWin() ?? this.#gameToShow();
    if (source === 'self') {
      if (isFinished(this.game)) keepDealReady(this.#store, this.game.variant);
    } else if (isOurs && before.position !== this.game.position) {
      this.timekeeper.stop();
      // What the player pasted or imported gets an answer of its own.
      const isUnasked = isLiveRoute(this.#store.arrival?.route);
      if (source === 'sync' && isUnasked && this.#store.displaced.length === 0)
        this.announcer.say(t('note.synced'));
      if (source === 'stale') this.announcer.say(t('note.stale'));
    }
  }
}
