import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMoves } from '@/lib/rules/moves';
import type { Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';

/** Positions from simulated play of real deals that can be won, but not if every bridge and fill goes up at once. */
export const closeCallsOf = (id: VariantId): Position[] =>
  readFileSync(join(import.meta.dirname, 'close-calls.txt'), 'utf8')
    .split(/\r?\n/)
    .map((line) => line.split(' '))
    .filter(([game]) => game === id)
    .map(([, deal, ...moves]) => applyMoves(VARIANTS[id], dealPosition(VARIANTS[id], Number(deal)), moves));
