import { isLegal } from '@/lib/rules/moves';
import {
  applyMove,
  isWon,
  positionFromText,
  positionToText,
  type Move,
  type Position,
} from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

// People take a hint and close the tab. Solved afresh in each tab, two positions could each point at the other,
// so the last line is kept for the next tab. It is only a cache, and is replayed before it is believed.
const KEY = 'last-line';

export interface Line {
  start: Position;
  moves: Move[];
}

export function keepLine(variant: Variant, { start, moves }: Line): void {
  try {
    localStorage.setItem(`${KEY}/${variant.id}`, `${positionToText(start)}\n${moves.join(' ')}`);
  } catch {
    // The next tab solves for itself.
  }
}

export function keptLine(variant: Variant): Line | undefined {
  try {
    const [position, line] = localStorage.getItem(`${KEY}/${variant.id}`)!.split('\n');
    const [start, moves] = [positionFromText(position), line.split(' ')];
    let at = start;
    for (const move of moves) {
      if (!isLegal(variant, at, move)) return undefined;
      at = applyMove(at, move);
    }
    return isWon(at) ? { start, moves } : undefined;
  } catch {
    return undefined;
  }
}
