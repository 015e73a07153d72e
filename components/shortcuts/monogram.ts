const CAN_BE_INITIAL = /[\p{L}\p{N}\p{RI}\p{Extended_Pictographic}\u20E3]/u;

let characters: Intl.Segmenter | undefined;

/** An emoji, or a letter with its accents, may be many code points. */
const initialOf = (word: string): string | undefined =>
  Array.from((characters ??= new Intl.Segmenter()).segment(word), ({ segment }) => segment).find((each) =>
    CAN_BE_INITIAL.test(each),
  );

/** In a name such as `en.wikipedia.org`, the longest part before the ending is the one that people know. */
const mainPartOf = (site: string): string =>
  site
    .split('.')
    .slice(0, -1)
    .reduce((longest, part) => (part.length > longest.length ? part : longest));

/** What stands on a shortcut's tile: the initials of its first two words, or the emoji that it starts with. */
export function monogramOf(name: string): string {
  const words = /^\S+\.\S+$/.test(name) ? [mainPartOf(name)] : name.split(' ');
  const initials = words.flatMap((word) => initialOf(word) ?? []).slice(0, 2);
  const areLetters = initials.every((initial) => /^\p{L}/u.test(initial));
  return (areLetters ? initials.join('') : initials[0]).toUpperCase() || '♠';
}
