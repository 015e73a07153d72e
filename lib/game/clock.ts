const IDLE_AFTER_MS = 60_000;

/** Measures time in use: from an input until a minute passes without one, or until it is stopped. */
export class Clock {
  #running?: { since: number; lastInput: number };
  #banked = 0;

  isRunning(now: number): boolean {
    return this.#running !== undefined && now < this.#running.lastInput + IDLE_AFTER_MS;
  }

  /** Milliseconds measured and not yet taken. */
  pending(now: number): number {
    if (!this.#running) return this.#banked;
    const { since, lastInput } = this.#running;
    return this.#banked + Math.max(0, Math.min(now, lastInput + IDLE_AFTER_MS) - since);
  }

  input(now: number): void {
    this.stop(now);
    this.#running = { since: now, lastInput: now };
  }

  stop(now: number): void {
    this.#banked = this.pending(now);
    this.#running = undefined;
  }

  /** Hands over the pending time, so that it is counted once. */
  take(now: number): number {
    const taken = Math.round(this.pending(now));
    this.#banked = 0;
    if (this.#running) this.#running.since = now;
    return taken;
  }
}
