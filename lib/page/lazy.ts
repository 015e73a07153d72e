// A script that is loaded late may be gone by then, as it is after an update under an open tab.

const FAILED = 'load-failed';

/** Nothing if the script cannot be had, and then the page is told. */
export const loadLate = <Module>(load: () => Promise<Module>): Promise<Module | undefined> =>
  load().catch(() => void dispatchEvent(new Event(FAILED)));

export const onLoadFailure = (listener: () => void): void => addEventListener(FAILED, listener);

/** For a script without which there are no words to explain with. A second failure in a row is left alone. */
export function reloadOnce(): void {
  const [{ type }] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (type !== 'reload') location.reload();
}
