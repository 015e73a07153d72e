/** A tab that is out of sight has no frames. */
const OVERDUE_MS = 100;

export const nextFrame = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    void scheduler.postTask(() => resolve(undefined), { delay: document.hidden ? 0 : OVERDUE_MS });
  });
