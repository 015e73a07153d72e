import type { Position } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';
import type { Answer } from '@/lib/solver/solve';

export interface Question {
  variant: VariantId;
  position: Position;
  ms: number;
}

type SolverWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror' | 'onmessageerror'>;

/** Long enough to serve a run of hints with code that is already warm. */
export const IDLE_MS = 5000;
/** A worker that runs out of memory can die without a word. */
export const OVERDUE_MS = 10_000;

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Asks the solver one question at a time, in a worker that exists only while it is in use. */
export class SolverClient {
  readonly #start: () => SolverWorker;
  #worker?: SolverWorker;
  #resolve?: (answer: Answer | undefined) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(start: () => SolverWorker = startWorker) {
    this.#start = start;
  }

  /** Never rejects: a failure is `unknown`, and a question that is cancelled or replaced gets nothing. */
  solve(variant: VariantId, position: Position, ms: number): Promise<Answer | undefined> {
    this.cancel();
    return new Promise((resolve) => {
      this.#resolve = resolve;
      this.#after(ms + OVERDUE_MS, () => this.#fail());
      try {
        // Copied, because a reactive proxy cannot be posted.
        const piles = Object.entries(position).map(([pile, cards]) => [pile, [...cards]] as const);
        const question: Question = { variant, position: Object.fromEntries(piles), ms };
        (this.#worker ??= this.#connect()).postMessage(question);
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
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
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

  #settle(answer: Answer | undefined): void {
    this.#resolve?.(answer);
    this.#resolve = undefined;
  }

  #fail(): void {
    this.#end();
    this.#settle({ verdict: 'unknown' });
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
