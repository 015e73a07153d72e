import { positionFromText, positionToText } from '@/lib/rules/position';
import type { Memory } from '@/lib/table/advice/memory';

const KEY = 'last-line';

/** Only a cache: without it, the next tab solves for itself. */
export const ADVICE_MEMORY: Memory = {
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
      return { start: positionFromText(position), moves: line.match(/\S+/g) ?? [] };
    } catch {
      return undefined;
    }
  },
};
