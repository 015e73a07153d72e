const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Every script has its digits in runs of ten, from zero up. */
function plainDigit(digit: string): string {
  let steps = 0;
  while (isDigit(digit.codePointAt(0)! - steps - 1)) steps++;
  return String(steps % 10);
}

/** Drops what editors and pasting add, such as byte-order marks, tabs and odd spaces, and writes any script's numbers in 0 to 9. */
export const tidyText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, plainDigit)
    .replaceAll('\u066C', ',')
    .replaceAll('\u066B', '.')
    .replace(/\s+/g, ' ')
    .trim();
