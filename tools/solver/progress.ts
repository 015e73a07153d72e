const WIDTH = 30;

/** Returns a function to call with the amount done. It draws a bar on a terminal, and every tenth in a log. */
export function progressBar(label: string, total: number): (done: number) => void {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : 10;
  let shown = -1;
  return (done) => {
    const reached = Math.floor((steps * done) / total);
    if (reached === shown) return;
    shown = reached;
    const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
    const line = `${label} [${bar}] ${Math.floor((100 * done) / total)}%`;
    stderr.write(stderr.isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}

/** `items.map(work)` with a progress bar. */
export function mapWithProgress<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  const show = progressBar(label, items.length);
  show(0);
  return items.map((item, index) => {
    const result = work(item);
    show(index + 1);
    return result;
  });
}
