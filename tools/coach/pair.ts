import { fork } from 'node:child_process';
import { once } from 'node:events';
import { progressBar } from '@/tools/solver/progress';
import type { Jobs } from './jobs';

type Task<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];

const DEALS_AT_A_TIME = 50;

/** Two processes that share the work. There are two on any machine, so that training gives the same weights on all. */
export class Pair {
  readonly #processes = [0, 1].map(() =>
    fork(new URL('./jobs.ts', import.meta.url), { serialization: 'advanced' }).on('exit', (code) => {
      if (code !== 0) process.exit(1);
    }),
  );

  each<Name extends keyof Jobs>(
    name: Name,
    taskFor: (half: number) => Task<Name>,
  ): Promise<ReturnType<Jobs[Name]>[]> {
    return Promise.all(
      this.#processes.map(async (child, half) => {
        child.send({ name, task: taskFor(half) });
        const [result] = (await once(child, 'message')) as [ReturnType<Jobs[Name]>];
        return result;
      }),
    );
  }

  /** Does a job on every deal, with a progress bar. */
  async overDeals<Name extends keyof Jobs>(
    label: string,
    name: Name,
    task: Task<Name>,
  ): Promise<ReturnType<Jobs[Name]>[]> {
    const show = progressBar(label, task.deals.length);
    const results = [];
    for (let done = 0; done < task.deals.length; done += DEALS_AT_A_TIME) {
      show(done);
      const some = task.deals.slice(done, done + DEALS_AT_A_TIME);
      results.push(
        ...(await this.each(name, (half) => ({ ...task, deals: some.filter((_, n) => n % 2 === half) }))),
      );
    }
    show(task.deals.length);
    return results;
  }

  end(): void {
    for (const child of this.#processes) child.disconnect();
  }
}
