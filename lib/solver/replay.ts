import { automaticMoves } from '@/lib/rules/automatic';
import { applyMove } from '@/lib/rules/moves';
import { isWon, positionToText, type Move, type Position } from '@/lib/rules/position';
import { refusal } from '@/lib/rules/refusal';
import type { Variant } from '@/lib/rules/variant';

/**
 * Plays a line by the real rules, and throws unless it wins. It comes back without any stretch that ends where
 * it began and, with `safe`, with the automatic moves in the order that a game makes them.
 */
export function replay(variant: Variant, start: Position, line: readonly Move[], safe: boolean): Move[] {
  const waiting = [...line];
  const played: Move[] = [];
  const visited = [positionToText(start)];
  let position = start;
  while (waiting.length > 0) {
    const automatic = safe ? automaticMoves(variant, position, { autoMove: 'safe', autoFinish: false }) : [];
    const move = automatic[0] ?? waiting[0];
    const fault = waiting.includes(move)
      ? refusal(variant, position, move)?.code
      : 'Safe auto-move leaves the line';
    if (fault) throw new Error(`The solver's line fails at ${move}: ${fault}.`);
    waiting.splice(waiting.indexOf(move), 1);
    position = applyMove(variant, position, move);
    played.push(move);
    visited.push(positionToText(position));
    played.length = visited.indexOf(visited[played.length]);
    visited.length = played.length + 1;
  }
  if (!isWon(position)) throw new Error("The solver's line stops short of the win.");
  return played;
}
