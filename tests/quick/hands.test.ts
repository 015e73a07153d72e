import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ROOT, tool } from '#setup/project.js';
import { endingFromText, endingToText } from '@/lib/deals/hand-text';
import { quickHand } from '@/lib/deals/quick-hands';
import { automaticMoves } from '@/lib/rules/automatic';
import { positionOfDeal } from '@/lib/rules/dealing';
import { afterLegalMoves, applyMove, legalMoves } from '@/lib/rules/moves';
import { isWon, positionToText } from '@/lib/rules/position';
import { costOf, handsOf, LAST_HAND, LEVELS } from '@/lib/rules/quick';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { inFewestMoves, ParSearch } from '@/lib/solver/par';
import { ENDINGS } from '@/tests/cases';
import { DEFAULTS } from '@/tools/quick-hands/appraise';
import { chooseHands } from '@/tools/quick-hands/choose';
import { cardsLeft, shapeOf } from '@/tools/quick-hands/endings';
import { loadAllHands } from './support';

await loadAllHands();

const NUMBERS = LEVELS.flatMap(handsOf);

test.each(ENDINGS)('the par of $game $deal agrees with the reference', ({ game, piles, par }) => {
  const line = new ParSearch(game).shortest(piles, 10)!;
  expect(costOf(line)).toBe(par);
  expect(isWon(afterLegalMoves(VARIANTS[game], piles, line)!)).toBe(true);
});

/** Tries every legal move by the rules themselves, with no shortcut but not meeting a position twice. */
function canClear(variant, position, moves: number, seen = new Set<string>()): boolean {
  const key = `${moves} ${positionToText({ ...position, x: [] })}`;
  if (moves < 0 || seen.has(key)) return false;
  seen.add(key);
  const isEnough = (move) =>
    canClear(variant, applyMove(variant, position, move), moves - costOf([move]), seen);
  return isWon(position) || legalMoves(variant, position).some(isEnough);
}

describe.each(MAIN_IDS)('the quick hands of %s', (id) => {
  const variant = VARIANTS[id];
  const hands = NUMBERS.map((number) => quickHand(id, number));

  test('never change their numbers', () => {
    const text = hands.map(({ start, par }) => `${positionToText(start)} ${par}`).join('\n');
    expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(
      { 'four-seasons': '4545def3371b8060', 'four-leaf-clovers': '77847df1e8647c88' }[id],
    );
  });

  test('are all different, each the open end of a deal of its own with nothing to go up by itself', () => {
    expect(new Set(hands.map(({ deal }) => deal)).size).toBe(LAST_HAND);
    expect(new Set(hands.map(({ start }) => shapeOf(variant, start))).size).toBe(LAST_HAND);
    for (const { deal, start } of hands) {
      expect(positionOfDeal(variant, deal, positionToText(start))).toEqual(start);
      expect(start.s ?? []).toEqual([]);
      expect(cardsLeft(start)).toSatisfy((cards) => cards >= 10 && cards <= 22);
      expect(automaticMoves(variant, start, DEFAULTS)).toEqual([]);
    }
  });

  test('have the par that is written, at every level', () => {
    for (const { start, par } of hands.filter((_, n) => n % 10 === 0)) {
      const line = new ParSearch(id).shortest(start, par)!;
      expect(costOf(line)).toBe(par);
      expect(isWon(afterLegalMoves(variant, start, line)!)).toBe(true);
    }
  });

  test('cannot be cleared in fewer moves by trying everything', () => {
    for (const { start, par } of [1, 2, 3, 301, 302, 601].map((number) => quickHand(id, number)))
      expect(canClear(variant, start, par - 1)).toBe(false);
  });

  test('are written and read without change', () => {
    for (const hand of hands.slice(0, 50))
      expect(endingFromText(variant, endingToText(variant, hand))).toEqual(hand);
  });
});

test('the command that makes them begins each level with the hand that is there', () => {
  const id = 'four-leaf-clovers';
  const texts = (hands) => hands.map((hand) => endingToText(VARIANTS[id], hand));
  // With so few wanted, a level fills early and leaves its deals to the others, so only the highest is comparable.
  expect(texts(chooseHands(id, 1)).at(-1)).toBe(texts([quickHand(id, handsOf(5)[0])])[0]);
});

test('a search that is cut short finds nothing, and spoils no later one', () => {
  const { start, par } = quickHand('four-leaf-clovers', 1500);
  const search = new ParSearch('four-leaf-clovers');
  expect(search.shortest(start, par, 5)).toBeUndefined();
  expect(costOf(search.shortest(start, par)!)).toBe(par);
  expect(inFewestMoves('four-leaf-clovers', start, { verdict: 'lost' })).toEqual({ verdict: 'lost' });
});

describe('npm run quick-hands', () => {
  function run(...words: string[]) {
    const [program, ...args] = tool('tsx', 'tools/quick-hands/list.ts', ...words);
    return spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1e7 });
  }

  test('prints a line for each hand', () => {
    const lines = run('Four Seasons').stdout.trim().split('\n');
    const { start, par, deal } = quickHand('four-seasons', 12);
    expect(lines).toHaveLength(LAST_HAND);
    expect(JSON.parse(lines[11])).toEqual({ number: 12, level: 1, par, deal, piles: start });
  });

  test.each([
    [['spider'], 'There is no game called “spider”.'],
    [['czarina'], 'czarina has no quick hands.'],
    [['four-seasons', '1501'], 'There is no quick hand “1501”. They are numbered from 1 to 1500.'],
    [[], 'Name a game.'],
  ])('refuses %j', (words, message) => {
    expect(run(...words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
