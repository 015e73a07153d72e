import { Clock } from '@/lib/game/clock';
import type { Surroundings } from './surroundings';

/** Runs the clock for one tab, and hands what it has measured to `spend` whenever it stops or is asked to. */
export class Timekeeper {
  /** Measured here and not yet part of the game's time, as of the last tick. */
  pending = $state(0);
  readonly #clock = new Clock();
  readonly #spend: (ms: number) => void;
  readonly #elapsed: () => number;
  readonly #surroundings: Surroundings;
  #cancelTick?: () => void;

  constructor(surroundings: Surroundings, elapsed: () => number, spend: (ms: number) => void) {
    this.#surroundings = surroundings;
    this.#elapsed = elapsed;
    this.#spend = spend;
    // Input in one tab stops the clock in all the others, so that no moment counts twice.
    surroundings.channel.listen(() => this.stop());
  }

  get isRunning(): boolean {
    return this.#clock.isRunning(this.#surroundings.now());
  }

  input(): void {
    const now = this.#surroundings.now();
    if (!this.#clock.isRunning(now)) this.#surroundings.channel.post();
    this.#clock.input(now);
    this.#tick();
  }

  bank(): void {
    const ms = this.#clock.take(this.#surroundings.now());
    this.pending = 0;
    if (ms > 0) this.#spend(ms);
  }

  stop(): void {
    this.#cancelTick?.();
    this.#clock.stop(this.#surroundings.now());
    this.bank();
  }

  #tick(): void {
    this.#cancelTick?.();
    const now = this.#surroundings.now();
    if (!this.#clock.isRunning(now)) return this.stop();
    this.pending = this.#clock.pending(now);
    const untilNextSecond = 1000 - ((this.#elapsed() + this.pending) % 1000);
    this.#cancelTick = this.#surroundings.after(Math.ceil(untilNextSecond), () => this.#tick());
  }
}
