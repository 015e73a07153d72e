const INITIAL = /\p{RI}{2}|[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u;

/** In a name such as `en.wikipedia.org`, the longest part before the ending is the one that people know. */
const mainPartOf = (site: string): string =>
  site
    .split('.')
    .slice(0, -1)
    .reduce((longest, part) => (part.length > longest.length ? part : longest));

/** What stands on a shortcut's tile: the initials of its first two words, or the emoji that it starts with. */
export function monogramOf(name: string): string {
  const words = /^\S+\.\S+$/.test(name) ? [mainPartOf(name)] : name.split(' ');
  const initials = words.flatMap((word) => INITIAL.exec(word) ?? []).slice(0, 2);
  const areLetters = initials.every((initial) => /^\p{L}/u.test(initial));
  return (areLetters ? initials.join('') : initials[0]).toUpperCase() || '♠';
}
