import { positionFromText, positionToText } from '@/lib/rules/position';
import type { LineCache } from '@/lib/table/advice/advisor.svelte';

const KEY = 'last-line';

/** Only a cache: without it, the next tab solves for itself. */
export const LAST_LINE: LineCache = {
  write(variant, { start, moves }) {
    try {
      localStorage.setItem(`${KEY}/${variant}`, `${positionToText(start)}\n${moves.join(' ')}`);
    } catch {
      // Storage is full or turned off.
    }
  },

  read(variant) {
    try {
      const [position, line] = localStorage.getItem(`${KEY}/${variant}`)!.split('\n');
      return { start: positionFromText(position), moves: line.split(' ') };
    } catch {
      return undefined;
    }
  },
};
