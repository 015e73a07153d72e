import * as games from '@/lib/game/game';
import { isFinished, isSameDeal, type Deal, type Game } from '@/lib/game/game';
import { isLiveRoute } from '@/lib/progress/records/local-records';
import { slotBehind } from '@/lib/progress/records/opening';
import { type Settings } from '@/lib/progress/records/settings';
import { isSameSlot, type Slot } from '@/lib/progress/records/slots';
import type { Best } from '@/lib/progress/stats/scoring';
import type { Change, Store } from '@/lib/progress/store/store';
import { MANUAL } from '@/lib/rules/automatic';
import type { Move, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { t } from '@/lib/text/catalogue';
import { narrateGame, narrateTurn, narrateUndo } from '@/lib/text/narration';
import { Announcer } from './announcer.svelte';
import { Dealer } from './dealer.svelte';
import { keepDealReady } from './dealing';
import { reactive } from './reactive-store';
import type { Surroundings } from './surroundings';
import { Timekeeper } from './timekeeper.svelte';

/** The game that one tab shows, and the play of it. The store holds the truth. */
export class Table {
  /** For reading in markup, which then follows its changes. */
  readonly store: Store;
  readonly surroundings: Surroundings;
  readonly announcer: Announcer;
  readonly timekeeper: Timekeeper;
  readonly dealer: Dealer;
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
    this.dealer = new Dealer(this, store);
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
    return games.canUndo(this.game) || this.dealer.canTakeBack;
  }

  undo(): void {
    if (this.dealer.canTakeBack) return this.dealer.takeBack();
    if (this.#save(games.undo(this.game))) this.announcer.announce(narrateUndo(this.game));
  }

  rewind(cursor: number): void {
    this.#save(games.rewind(this.game, cursor));
  }

  markAssisted(): void {
    if (!this.game.assisted) void this.#store.play(this.#slot, { ...this.game, assisted: true });
  }

  /** Any press or key at the table. It keeps the clock going, once the game has begun. */
  noteInput(): void {
    if (this.game.started && !isFinished(this.game) && !this.surroundings.isHidden()) this.timekeeper.input();
  }

  get slot(): Slot {
    return this.#slot;
  }

  /** Where the table goes when its daily challenge is over. */
  get slotAfterwards(): Slot {
    return this.#slot.daily ? slotBehind(this.#slot, this.#store.settings) : this.#slot;
  }

  show(slot: Slot): void {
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
      void this.#store.set('lastPlayed', this.slotAfterwards);
  }

  /** Shows a slot's last win again, if it is still that of this deal. */
  showWin(slot: Slot, deal: Deal): void {
    const won = this.#store.wonAt(slot);
    if (won && isSameDeal(won, deal)) [this.#slot, this.game] = [slot, won];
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

  /** What a tab opened on this slot would show. A daily slot with nothing left gives way to the game behind it. */
  #gameToShow(): Game {
    if (!this.#store.gameAt(this.#slot)) this.#slot = this.slotAfterwards;
    keepDealReady(this.#store, this.#slot.variant);
    return this.#store.gameAt(this.#slot)!;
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
