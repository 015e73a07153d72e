import * as games from '@/lib/game/game';
import { isFinished, isSameDeal, type Game } from '@/lib/game/game';
import { automationIn, keepDealReady, MODES } from '@/lib/modes';
import { isLiveRoute, isSameSlot, slotBehind, slotName, slotOf } from '@/lib/progress';
import type { Best, Change, Settings, Slot, Store } from '@/lib/progress';
import type { Automation } from '@/lib/rules/automatic';
import type { Move, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import type { Moved, Remark, Shown, TableEvent } from './events';
import { reactive } from './reactive-store';
import type { Surroundings } from './surroundings';
import { Timekeeper } from './timekeeper.svelte';

/** One change to what the table shows. */
interface Transition {
  /** Saves the change, and says what it was. */
  save: () => Moved | Shown;
  slot?: Slot;
  /** A win to show again, if it is still its slot's last game. */
  win?: Game;
  /** Whether the player has moved cards, and the clock should run on. */
  isPlay?: boolean;
}

/** The game that one tab shows, and the play of it. The store holds the truth. */
export class Table {
  /** For reading in markup, which then follows its changes. */
  readonly store: Store;
  readonly surroundings: Surroundings;
  readonly timekeeper: Timekeeper;
  game: Game;
  settings: Settings;
  /** The records that the win on show has just set. */
  bests = $state.raw<readonly Best[]>([]);
  /** Whether the game on show had been won before it was taken up here, so that a win is not counted again. */
  wasWonBefore = $state(false);
  readonly variant: Variant<VariantId>;
  readonly automation: Automation;
  /** Keeps its identity while only the clock moves. */
  readonly position: Position;

  readonly #store: Store;
  readonly #listeners = new Set<(event: TableEvent) => void>();
  #slot: Slot;
  /** Of the game that the clock is running for. */
  #id: number | undefined;
  #isChanging = false;
  /** The deal that was put ready behind a win. Once it gives way to another, the player has moved on. */
  #behindWin?: Game;

  constructor(store: Store, surroundings: Surroundings) {
    this.#store = store;
    this.store = reactive(store);
    this.surroundings = surroundings;
    this.timekeeper = new Timekeeper(
      surroundings,
      () => this.game.elapsed,
      (ms) => void store.spend(this.#slot, ms, this.#id),
    );
    this.#slot = store.openingSlot;
    this.settings = $state.raw(store.settings);
    this.game = $state.raw(this.#gameToShow());
    this.automation = $derived(automationIn(this.game, this.settings));
    this.variant = $derived(VARIANTS[this.game.variant]);
    this.wasWonBefore = store.hasBeenWon(this.game);
    this.position = $derived(this.game.position);
    store.subscribe((change) => {
      const before = this.settings;
      this.#follow(change);
      // A setting that comes by sync moves no card: only the player does that.
      const isNew = (['autoMove', 'autoFinish'] as const).some(
        (field) => before[field] !== this.settings[field],
      );
      if (isNew && change.source !== 'sync') queueMicrotask(() => this.#automate());
    });
  }

  get slot(): Slot {
    return this.#slot;
  }

  /** Whether the game on show is the player's first win of its variant. */
  get isFirstWin(): boolean {
    return isFinished(this.game) && !this.wasWonBefore && this.store.stats(this.game.variant).won === 1;
  }

  subscribe(listener: (event: TableEvent) => void): void {
    this.#listeners.add(listener);
  }

  remark(remark: Remark): void {
    this.#emit(remark);
  }

  /** The one way in which the table changes: it settles the clock, saves, and then tells whoever follows it. */
  change({ save, slot = this.#slot, win, isPlay = false }: Transition): void {
    this.#isChanging = true;
    if (isPlay) this.timekeeper.bank();
    else this.pause();
    this.bests = [];
    const [event, from] = [save(), this.#slot];
    this.#slot = slot;
    this.game = this.#watchedWin(event.type === 'shown' ? win : this.game) ?? this.#gameToShow(this.game);
    this.#id = this.#store.idAt(this.#slot);
    if (!isFinished(this.game)) this.wasWonBefore = this.#store.hasBeenWon(this.game);
    if (event.type === 'shown') this.#rememberLook(from);
    this.#isChanging = false;
    if (isPlay) this.noteInput();
    this.#emit(event);
  }

  /** Saves a new value of the game on show. */
  advance(next: Game, event: Moved): void {
    if (next === this.game) return;
    const save = (): Moved => {
      void this.#store.play(next).then((bests) => {
        if (bests.length > 0 && isFinished(this.game) && isSameDeal(this.game, next)) this.bests = bests;
      });
      this.game = next;
      return event;
    };
    this.change({ save, isPlay: !isFinished(next) });
  }

  /** Plays legal moves as one turn. */
  play(moves: readonly Move[], advised?: { line?: readonly Move[] }): void {
    this.advance(games.play(this.game, moves, this.automation, advised), { type: 'played' });
  }

  undo(): void {
    this.advance(games.undo(this.game), { type: 'undone' });
  }

  redo(): void {
    this.advance(games.redo(this.game), { type: 'redone' });
  }

  restart(): void {
    this.advance(games.restart(this.game, this.automation), { type: 'restarted' });
  }

  noteHelp(): void {
    if (!this.game.assisted) void this.#store.noteHelp(this.game);
  }

  /** Any press or key at the table. It keeps the clock going, once the game has begun. */
  noteInput(): void {
    if (this.game.started && !isFinished(this.game) && !this.surroundings.isHidden()) this.timekeeper.input();
  }

  /** The player has turned away from the game. */
  pause(): void {
    this.timekeeper.stop();
  }

  #automate(): void {
    if (!isFinished(this.game))
      this.advance(games.withAutomation(this.game, this.automation), { type: 'played' });
  }

  #emit(event: TableEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** The next tab opens here too. A one-off game that was only looked at must not greet every tab for days to come. */
  #rememberLook(from: Slot): void {
    const store = this.#store;
    if (MODES[from.mode].next && !MODES[this.#slot.mode].next) void store.set('interrupted', slotName(from));
    const staysOpen = this.game.started || MODES[this.#slot.mode].next;
    void store.lookAt(staysOpen ? this.#slot : slotBehind(this.#slot, store.settings));
  }

  /**
   * What a tab opened on this slot would show. The game that is `shown` stays while its slot's next deal is loaded, and
   * otherwise a slot with nothing gives way to the one behind it.
   */
  #gameToShow(shown?: Game): Game {
    const slot = this.#slot;
    keepDealReady(this.#store, slot);
    const isLoading = shown && MODES[slot.mode].load && isSameSlot(slotOf(shown), slot);
    const game = this.#store.gameAt(slot) ?? (isLoading && shown);
    if (game) return game;
    this.#slot = slotBehind(slot, this.#store.settings);
    return this.#gameToShow();
  }

  /** A win stays on show in the tabs that saw it happen, while new tabs get the next deal. */
  #watchedWin(watched: Game | undefined): Game | undefined {
    const won = this.#store.wonAt(this.#slot);
    const isWatched = won && watched?.started && isSameDeal(won, watched);
    if (isWatched) keepDealReady(this.#store, this.#slot);
    const waiting = this.#store.gameAt(this.#slot);
    const movedOn = waiting?.started || (this.#behindWin && waiting && !isSameDeal(this.#behindWin, waiting));
    this.#behindWin = isWatched && !movedOn ? waiting : undefined;
    return isWatched && !movedOn ? won : undefined;
  }

  #follow({ source, slots }: Change): void {
    const store = this.#store;
    this.settings = store.settings;
    if (this.#isChanging) return;
    const { openingSlot } = store;
    // Progress from elsewhere brings the game that was played last, unless someone is playing here.
    const hasArrived = source === 'sync' && slots.some((slot) => isSameSlot(slot, openingSlot));
    if (hasArrived && !this.timekeeper.isRunning && store.gameAt(openingSlot)) this.#slot = openingSlot;
    this.#isChanging = true;
    const game = this.#watchedWin(this.game) ?? this.#gameToShow(this.game);
    const hasMoved = game.position !== this.game.position;
    this.game = game;
    this.#isChanging = false;
    if (!hasMoved) return;
    const merged = isLiveRoute(store.arrival?.route) && store.displaced.length === 0 ? 'sync' : 'merge';
    const by = source === 'sync' ? merged : source === 'stale' ? source : 'tab';
    this.change({ save: () => ({ type: 'updated', by }) });
  }
}
