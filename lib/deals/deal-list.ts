// Rising deal numbers as text, at about a character a deal. Each character is the gap from the number before:
// `$` is 1, `%` is 2, and so on up to `}`, which is 90. A `~` adds 90 and names no deal.
const NO_GAP = 35;
const LONGEST_GAP = 90;
const SKIP = '~';

export function dealsFromText(text: string): number[] {
  const deals: number[] = [];
  let deal = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === SKIP) deal += LONGEST_GAP;
    else deals.push((deal += text.charCodeAt(at) - NO_GAP));
  }
  return deals;
}

export function dealsToText(deals: readonly number[]): string {
  const gaps = deals.map((deal, at) => deal - (deals[at - 1] ?? 0));
  return gaps
    .map((gap) => {
      const skips = Math.floor((gap - 1) / LONGEST_GAP);
      return SKIP.repeat(skips) + String.fromCharCode(NO_GAP + gap - skips * LONGEST_GAP);
    })
    .join('');
}
