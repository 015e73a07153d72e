// A code is 26 random letters and digits, which is 130 bits, and two more that check them.

/** Crockford's alphabet, which has no I, L, O or U. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const [SECRET, LENGTH] = [26, 28];
/** The largest prime that two symbols can hold. It catches any one wrong symbol, and any two that changed places. */
const PRIME = 1021;
/** What each symbol may have been typed as, in the Latin, Cyrillic or Greek alphabet. */
const LOOK_ALIKES = '0OОΟ 1IL|ІΙ 3З VU AАΑ BВΒ CС EЕΕ HНΗ KКΚ MМΜ NΝ PРΡ TТΤ XХΧ YУΥ ZΖ'.split(' ');
const AS_SHOWN = /\b\w{4}(-\w{4}){6}\b/;
const LONGEST_TYPED = 1000;

export type CodeProblem = 'missing' | 'length' | 'mistyped';

function checked(secret: string): string {
  const check = [...secret].reduce((sum, symbol) => (sum * 32 + SYMBOLS.indexOf(symbol)) % PRIME, 1);
  return secret + SYMBOLS[check >> 5] + SYMBOLS[check & 31];
}

const grouped = (symbols: string): string => symbols.match(/.{4}/g)!.join('-');

export function makeCode(): string {
  const dice = crypto.getRandomValues(new Uint8Array(SECRET));
  return grouped(checked(Array.from(dice, (byte) => SYMBOLS[byte % SYMBOLS.length]).join('')));
}

/** Reads a code as people type or paste it, alone or among other words. */
export function parseCode(typed: string): { code: string } | { problem: CodeProblem } {
  if (typed.length > LONGEST_TYPED) return { problem: 'length' };
  const text = typed.normalize('NFKC').toUpperCase();
  const symbols = ((AS_SHOWN.exec(text)?.[0] ?? text).match(/[\p{Lu}\p{N}|]/gu) ?? [])
    .map((letter) => LOOK_ALIKES.find((alike) => alike.includes(letter))?.[0] ?? letter)
    .join('');
  if (symbols.length !== LENGTH) return { problem: text.trim() === '' ? 'missing' : 'length' };
  const isSound =
    [...symbols].every((each) => SYMBOLS.includes(each)) && checked(symbols.slice(0, SECRET)) === symbols;
  return isSound ? { code: grouped(symbols) } : { problem: 'mistyped' };
}

/** Whether a pasted text is meant as a code, rightly typed or not. */
export const looksLikeCode = (text: string): boolean =>
  text.length <= LONGEST_TYPED && (AS_SHOWN.test(text) || 'code' in parseCode(text));
