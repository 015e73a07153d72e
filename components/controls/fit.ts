const TIGHTEST = 5;

/**
 * Gives way step by step until everything fits, whatever the language and the size of the type. The styles read
 * `data-fit`, which lists the steps taken.
 */
export function fit(row: HTMLElement): () => void {
  function measure(): void {
    row.dataset.fit = '';
    for (let step = 1; step <= TIGHTEST && row.scrollWidth > row.clientWidth; step++)
      row.dataset.fit += ` ${step}`;
  }
  const observer = new ResizeObserver(measure);
  observer.observe(row);
  return () => observer.disconnect();
}
