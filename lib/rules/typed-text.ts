/** Drops what editors and pasting add: byte-order marks, wide digits, tabs and odd spaces. */
export const tidyText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
