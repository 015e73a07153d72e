import type { Occasion } from './write-budget';

/** Lets a closing tab's last save land. */
const SETTLE_MS = 1000;
const LULL_MS = 5000;
/** Just short of the 30 idle seconds after which the browser stops the background, timers and all. */
const PAUSE_MS = 25_000;
const LONG_PLAY_MS = 120_000;
/** What arrives while the browser is starting often comes without an event. */
const SECOND_LOOK_MS = 2000;

type Timer = 'settle' | 'lull' | 'pause' | 'long-play' | 'second-look';

/** Decides when the background syncs. It needs no memory across a stop, because every start counts as a change. */
export class Scheduler {
  readonly #sync: (occasion: Occasion) => void;
  readonly #pageLeaves: () => Promise<void>;
  readonly #timers = new Map<Timer, ReturnType<typeof setTimeout>>();
  #watching = false;
  #hasNews = false;

  constructor(sync: (occasion: Occasion) => void, pageLeaves: () => Promise<void>) {
    this.#sync = sync;
    this.#pageLeaves = pageLeaves;
  }

  /** Another device may have news. */
  look(): void {
    this.#sync('look');
    this.#after('second-look', SECOND_LOOK_MS, () => this.#sync('look'));
  }

  /** This device may have news. */
  changed(): void {
    this.#after('lull', LULL_MS, () => this.#lull());
    this.#after('pause', PAUSE_MS, () => this.#rest('pause'));
    this.#hasNews = true;
    if (!this.#timers.has('long-play')) this.#after('long-play', LONG_PLAY_MS, () => this.#lull());
    if (this.#watching) return;
    this.#watching = true;
    void this.#pageLeaves().finally(() => {
      this.#watching = false;
      this.left();
    });
  }

  /** A page was hidden or closed. That matters only if something has changed since one last was. */
  left(): void {
    if (this.#hasNews && !this.#timers.has('settle'))
      this.#after('settle', SETTLE_MS, () => this.#rest('leave'));
  }

  #lull(): void {
    this.#cancel('lull', 'long-play');
    this.#sync('lull');
  }

  #rest(occasion: 'pause' | 'leave'): void {
    this.#hasNews &&= occasion === 'pause';
    this.#cancel('settle', 'lull', 'pause', 'long-play');
    this.#sync(occasion);
  }

  #after(name: Timer, ms: number, task: () => void): void {
    this.#cancel(name);
    const timer = setTimeout(() => {
      this.#timers.delete(name);
      task();
    }, ms);
    this.#timers.set(name, timer);
  }

  #cancel(...names: Timer[]): void {
    for (const name of names) {
      clearTimeout(this.#timers.get(name));
      this.#timers.delete(name);
    }
  }
}
