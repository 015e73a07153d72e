const TIGHTEST = 4;

/**
 * Gives way step by step until everything fits, whatever the language and the size of the type. The styles read
 * `data-fit`, which lists the steps taken.
 */
export function fit(toolbar: HTMLElement): () => void {
  function measure(): void {
    toolbar.dataset.fit = '';
    for (let step = 1; step <= TIGHTEST && toolbar.scrollWidth > toolbar.clientWidth; step++)
      toolbar.dataset.fit += ` ${step}`;
  }
  const observer = new ResizeObserver(measure);
  observer.observe(toolbar);
  return () => observer.disconnect();
}
