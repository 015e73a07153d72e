import { newGame, play, type Game } from '@/lib/game/game';
import { Store } from '@/lib/progress';
import { slotOf, type Slot } from '@/lib/progress/games';
import { kindOf } from '@/lib/progress/kinds';
import type { Items, Lock, SyncArea } from '@/lib/progress/storage/ports';
import { canonical } from '@/lib/progress/storage/values';
import { score } from '@/lib/modes';
import { MANUAL } from '@/lib/rules/automatic';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { DEALS, words } from '@/tests/cases';

export const SEASONS: Slot = { variant: 'four-seasons', mode: 'full' };
export const CLOVERS: Slot = { variant: 'four-leaf-clovers', mode: 'full' };
export const CZARINA: Slot = { variant: 'czarina', mode: 'full' };
export const DAILY: Slot = { variant: 'four-seasons', mode: 'daily' };

export const QUICK: Slot = { variant: 'four-seasons', mode: 'quick' };

export const MINUTE = 60_000;
export const DAY = 86_400_000;
export const START = Date.UTC(2026, 5, 15, 12);

/** Lets every promise chain and storage event run out. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Checked on a copy, as another tab would get it, so that no cache can vouch for a record. */
const unreadableIn = (items: Items) =>
  Object.entries(JSON.parse(JSON.stringify(items)))
    .filter(([key, value]) => value !== null && kindOf(key)?.accepts(value) === false)
    .map(([key]) => key);

/** Storage as Chromium's behaves: values are copied, fields come back sorted, and only real changes are heard. */
export class MemoryArea implements SyncArea {
  texts = new Map<string, string>();
  reads: (string[] | null)[] = [];
  writes: Items[] = [];
  failing: { get?: boolean; set?: boolean } = {};
  /** While this is a list, events collect in it instead of being heard. */
  held: (() => void)[] | undefined;
  listeners: ((changes: Items) => void)[] = [];

  onUnreadable = (key: string): void => {
    throw new Error(`${key} was written in a form that a later read takes for damage.`);
  };

  get items(): Items {
    return Object.fromEntries([...this.texts].map(([key, text]) => [key, JSON.parse(text)]));
  }

  async get(keys: string[] | null) {
    if (this.failing.get) throw new Error('IO error');
    this.reads.push(keys);
    const found = (keys ?? [...this.texts.keys()]).filter((key) => this.texts.has(key));
    return Object.fromEntries(found.map((key) => [key, JSON.parse(this.texts.get(key)!)]));
  }

  async set(items: Items) {
    if (this.failing.set) throw new Error('The disk is full');
    // The store catches what a write throws, so this is thrown where it fails the whole run.
    for (const key of unreadableIn(items)) queueMicrotask(() => this.onUnreadable(key));
    this.writes.push(items);
    this.put(items);
  }

  async remove(keys: string[]) {
    for (const key of keys) this.texts.delete(key);
  }

  put(items: Items) {
    const changed = Object.entries(items)
      .map(([key, value]) => [key, canonical(value)])
      .filter(([key, text]) => this.texts.get(key) !== text);
    for (const [key, text] of changed) this.texts.set(key, text);
    if (changed.length === 0) return;
    for (const listener of this.listeners) {
      const tell = () => listener(Object.fromEntries(changed.map(([key, text]) => [key, JSON.parse(text)])));
      if (this.held) this.held.push(tell);
      else queueMicrotask(tell);
    }
  }

  onChanged(listener: (changes: Items) => void) {
    this.listeners.push(listener);
    return () => void (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  release() {
    const held = this.held ?? [];
    this.held = undefined;
    for (const tell of held) tell();
    return settled();
  }
}

export function memoryLock(): Lock {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(() => task(async () => undefined));
    last = result.catch(() => undefined);
    return result;
  };
}

/** One browser profile. Each `open` is another tab. */
export class Profile {
  storage = new MemoryArea();
  lock = memoryLock();
  time = START;
  now = () => this.time;
  random: () => number;

  constructor(seed = 1) {
    this.random = seeded(seed);
  }

  open() {
    return Store.open(this, score);
  }
}

export const winnable = ({ variant }: Slot) => DEALS.filter((each) => each.game === variant && each.win);

export const dealt = ({ variant }: Slot, deal = 617, daily?: string) =>
  newGame({ variant, deal, ...(daily && { daily }) }, MANUAL);

/** Plays one of the legal moves, chosen by `choice`. */
export function moved(game: Game, choice = 0) {
  const moves = legalMoves(VARIANTS[game.variant], game.position);
  return moves.length > 0 ? play(game, moves[choice % moves.length], MANUAL) : game;
}

export const move = (store: Store, slot: Slot, choice = 0) => store.play(moved(store.gameAt(slot)!, choice));

export const playedOut = (game: Game, moves: readonly string[]) =>
  moves.reduce((next, each) => play(next, each, MANUAL), game);

const wins = new Map<string, Game>();

/** A deal's winning line, played from the start. */
export function won({ variant, deal, grade, daily, replayed, assisted }: Game): Game {
  const name = `${variant}/${deal}`;
  if (!wins.has(name)) {
    const { win } = DEALS.find((each) => each.game === variant && each.deal === deal)!;
    wins.set(name, playedOut(newGame({ variant, deal }, MANUAL), words(win)));
  }
  return { ...wins.get(name), ...(grade && { grade }), ...(daily && { daily }), replayed, assisted };
}

/** As New deal does. */
export const deal = (store: Store, game: Game) => store.deal(game, { leaves: !game.daily });

export async function begin(store: Store, slot: Slot, nth = 0, daily?: string) {
  await deal(store, dealt(slot, winnable(slot)[nth].deal, daily));
  await move(store, slot);
}

export const win = (store: Store, slot: Slot) => store.play(won(store.gameAt(slot)!));

export async function winOne(store: Store, slot: Slot, ms = 60_000, nth = 0) {
  await begin(store, slot, nth);
  void store.spend(slot, ms);
  return win(store, slot);
}

/** A game of Four Seasons in which only cards have been drawn. */
export const draws = (deal: number, count: number) =>
  Array.from({ length: count }).reduce<Game>((game) => play(game, 'sw', MANUAL), dealt(SEASONS, deal));

/** Leaves the game in progress, if there is one, for a deal and some moves of it. */
export async function playOn(store: Store, game: Game) {
  const slot = slotOf(game);
  await deal(store, dealt(slot, game.deal, game.daily));
  await store.play(game);
}

/** Shuttles one card to and fro. */
export function marathon(moves: number, from = moved(dealt(CLOVERS))) {
  let game = from;
  const variant = VARIANTS[game.variant];
  const isReversible = (each: string) =>
    legalMoves(variant, play(game, each, MANUAL).position).includes(each[1] + each[0]);
  while (!legalMoves(variant, game.position).some(isReversible)) game = moved(game);
  const there = legalMoves(variant, game.position).find(isReversible)!;
  for (let n = 0; n < moves; n++) game = play(game, n % 2 ? there[1] + there[0] : there, MANUAL);
  return game;
}
