import { positionFromText, positionToText } from '@/lib/rules/position';
import type { Memory } from '@/lib/table/advice/memory';

const KEY = 'last-line';

/** Only a cache: without it, the next tab solves for itself. */
export const ADVICE_MEMORY: Memory = {
  write(variant, { start, moves, advised, fair }) {
    try {
      localStorage.setItem(
        `${KEY}/${variant}`,
        `${positionToText(start)}\n${moves.join(' ')}\n${advised}\n${fair}`,
      );
    } catch {
      // Storage is full or turned off.
    }
  },

  read(variant) {
    try {
      const [position, line, advised = 0, fair = 0] = localStorage.getItem(`${KEY}/${variant}`)!.split('\n');
      return {
        start: positionFromText(position),
        moves: line.match(/\S+/g) ?? [],
        advised: +advised,
        fair: +fair,
      };
    } catch {
      return undefined;
    }
  },
};
