import type { Question, Reply, Topic } from './questions';

/** `failed` if the worker broke, and nothing if the question was cancelled or replaced. */
export type Outcome<About extends Topic> = Reply<About> | 'failed' | undefined;

type SolverWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror' | 'onmessageerror'>;

/** Long enough to serve a run of hints with code that is already warm. */
export const IDLE_MS = 5000;
/** A worker that runs out of memory can die without a word. */
export const OVERDUE_MS = 10_000;

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Asks the solver or the coach one question at a time, in a worker that exists only while it is in use. */
export class SolverClient {
  readonly #start: () => SolverWorker;
  #worker?: SolverWorker;
  #resolve?: (outcome: Outcome<Topic>) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(start: () => SolverWorker = startWorker) {
    this.#start = start;
  }

  /** Never rejects. */
  ask<About extends Topic>(topic: About, question: Question<About>): Promise<Outcome<About>> {
    this.cancel();
    return new Promise((resolve) => {
      this.#resolve = resolve;
      this.#after(('ms' in question ? question.ms : 0) + OVERDUE_MS, () => this.#fail());
      try {
        // Copied, because a reactive proxy cannot be posted.
        (this.#worker ??= this.#connect()).postMessage(JSON.parse(JSON.stringify([topic, question])));
      } catch {
        this.#fail();
      }
    });
  }

  cancel(): void {
    if (!this.#resolve) return;
    // A search never yields, so ending its worker is the only way to stop it.
    this.#end();
    this.#settle(undefined);
  }

  #connect(): SolverWorker {
    const worker = this.#start();
    worker.onmessage = ({ data }: MessageEvent<Reply<Topic>>): void => {
      this.#after(IDLE_MS, () => this.#end());
      this.#settle(data);
    };
    worker.onerror = worker.onmessageerror = (): void => this.#fail();
    return worker;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #settle(outcome: Outcome<Topic>): void {
    this.#resolve?.(outcome);
    this.#resolve = undefined;
  }

  #fail(): void {
    this.#end();
    this.#settle('failed');
  }

  #end(): void {
    clearTimeout(this.#timer);
    const worker = this.#worker;
    this.#worker = undefined;
    if (!worker) return;
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker.terminate();
  }
}
