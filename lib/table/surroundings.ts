/** All that a table needs from the tab around it, so that it runs without one. */
export interface Surroundings {
  /** Milliseconds, on a clock that is never put back. */
  now: () => number;
  /** Runs a task later. Returns a way to cancel it. */
  after: (ms: number, task: () => void) => () => void;
  isHidden: () => boolean;
  /** Reaches the tables in every other tab. */
  channel: { post(): void; listen(listener: () => void): void };
}
