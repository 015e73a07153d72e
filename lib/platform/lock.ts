type Task<Result> = (confirm: () => Promise<void>) => Promise<Result>;

/** Frees a lock if one page holds it at two looks in a row, as a frozen tab would for ever. Returns a way to stop looking. */
function watchHolder(name: string, everyMs: number): () => void {
  let last: string | undefined;
  let isWatching = true;
  async function look(): Promise<void> {
    const holder = (await navigator.locks.query()).held?.find((lock) => lock.name === name)?.clientId;
    const isStuck = isWatching && holder !== undefined && holder === last;
    last = isStuck ? undefined : holder;
    if (isStuck) await navigator.locks.request(name, { steal: true }, () => undefined);
  }
  // Two that wait may free it at once, and take it from each other.
  const timer = setInterval(() => void look().catch(() => undefined), everyMs);
  return () => {
    isWatching = false;
    clearInterval(timer);
  };
}

/**
 * A lock shared by every page of the extension and its background. It is freed if its holder closes, or keeps others
 * waiting for `patienceMs`. A task that has lost it is stopped at `confirm`, and run again.
 */
export const lockNamed = (name: string, patienceMs: number) =>
  async function run<Result>(task: Task<Result>): Promise<Result> {
    const stopWatching = watchHolder(name, patienceMs / 2);
    let running: Promise<Result> | undefined;
    let isLost = false;
    try {
      return await navigator.locks.request(name, () => {
        stopWatching();
        const since = performance.now();
        return (running = task(async () => {
          // A page that has just woken hears of its loss before the answer to this.
          if (performance.now() - since > patienceMs / 4) await navigator.locks.query();
          if (isLost) throw new Error('The lock was lost.');
        }));
      });
    } catch (error) {
      stopWatching();
      isLost = error instanceof DOMException && error.name === 'AbortError';
      if (isLost && running) return running.catch(() => run(task));
      throw error;
    }
  };
