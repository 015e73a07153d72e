import { Clock } from '@/lib/game/clock';

/** Runs the clock for one tab, and hands what it has measured to `spend` whenever it stops or is asked to. */
export class Timekeeper {
  /** Measured here and not yet part of the game's time, as of the last tick. */
  pending = $state(0);
  readonly #clock = new Clock();
  readonly #spend: (ms: number) => void;
  readonly #elapsed: () => number;
  /** Input in one tab stops the clock in all the others, so that no moment counts twice. */
  readonly #otherTabs = new BroadcastChannel('clock');
  #timer?: number;

  constructor(elapsed: () => number, spend: (ms: number) => void) {
    this.#elapsed = elapsed;
    this.#spend = spend;
    this.#otherTabs.onmessage = (): void => this.stop();
  }

  input(): void {
    const now = performance.now();
    if (!this.#clock.isRunning(now)) this.#otherTabs.postMessage('taken');
    this.#clock.input(now);
    this.#tick();
  }

  bank(): void {
    const ms = this.#clock.take(performance.now());
    this.pending = 0;
    if (ms > 0) this.#spend(ms);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#clock.stop(performance.now());
    this.bank();
  }

  #tick(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    if (!this.#clock.isRunning(now)) return this.stop();
    this.pending = this.#clock.pending(now);
    const untilNextSecond = 1000 - ((this.#elapsed() + this.pending) % 1000);
    this.#timer = window.setTimeout(() => this.#tick(), Math.ceil(untilNextSecond));
  }
}
