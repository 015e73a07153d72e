import { describe, expect, test } from 'vitest';
import { LESSON_COUNT, LESSONS } from '@/lib/deals/lessons';
import { isFinished } from '@/lib/game/game';
import { automationIn, lessonGame } from '@/lib/modes';
import { automaticMoves, MANUAL } from '@/lib/rules/automatic';
import { rankOf, stepsUp } from '@/lib/rules/cards';
import { positionOfDeal } from '@/lib/rules/dealing';
import { applyMove, foundationMoves, legalMoves } from '@/lib/rules/moves';
import { isWon, positionToText } from '@/lib/rules/position';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { Browser, rest, tabAfter } from './support.svelte';

const top = (position, pile) => position[pile].at(-1);
const isBuild = (position, [from, to]) =>
  !'xw'.includes(to) && from !== 's' && top(position, to) !== undefined;
const ranksOf = (position, move) =>
  isBuild(position, move) ? [...move].map((pile) => rankOf(top(position, pile))) : [];
const builds = (steps) => (position, move) =>
  isBuild(position, move) && stepsUp(...ranksOf(position, move)) === steps;
const aceGoesUp = (position, [from, to]) => to === 'x' && rankOf(top(position, from)) === 'A';
const kingAndAce = (position, move) => ranksOf(position, move).sort().join('') === 'AK';

/** The moves that use each lesson's rule. */
const USES = {
  suits: [aceGoesUp],
  stock: [(_, [from]) => from === 's'],
  'building-down': [kingAndAce],
  spaces: [
    (position, [, to]) => to !== 'x' && position[to].length === 0,
    (_, [from, to]) => from !== 'w' && to !== 'x',
  ],
  ranks: [aceGoesUp],
  'building-both-ways': [builds(1), builds(12)],
  'king-and-ace': [kingAndAce],
  'empty-piles': [(position, move) => isBuild(position, move) && position[move[1]].length === 1],
};

/** Tries every legal move but those that are barred. */
function canWin(variant, position, isBarred = () => false, seen = new Set()) {
  const text = positionToText({ ...position, x: [] });
  if (seen.has(text)) return false;
  seen.add(text);
  const moves = [...foundationMoves(variant, position), ...legalMoves(variant, position)];
  const wins = (move) =>
    !isBarred(position, move) && canWin(variant, applyMove(variant, position, move), isBarred, seen);
  return isWon(position) || moves.some(wins);
}

describe.each(MAIN_IDS)('the lessons of %s', (id) => {
  const variant = VARIANTS[id];

  test.each(LESSONS[id].map(({ topic }, n) => [topic, n + 1]))(
    '%s can be won, and only by its rule',
    (topic, number) => {
      const game = lessonGame(id, number);
      expect(positionOfDeal(variant, game.deal, positionToText(game.position))).toEqual(game.position);
      expect(automaticMoves(variant, game.position, automationIn(game, MANUAL))).toEqual([]);
      expect(canWin(variant, game.position)).toBe(true);
      for (const use of USES[topic]) expect(canWin(variant, game.position, use)).toBe(false);
    },
  );

  test('are won by their hints under any settings, count for nothing, and leave the game as it was', async () => {
    const { table, dealer, advisor, play } = await tabAfter({ game: id, deal: 617 });
    await table.store.set('autoMove', 'always');
    await rest();
    const { position } = table;
    expect(LESSONS[id]).toHaveLength(LESSON_COUNT);
    for (let number = 1; number <= LESSON_COUNT; number++) {
      dealer.teach(id, number);
      while (!isFinished(table.game)) {
        await advisor.hint();
        await play(advisor.hinted.move);
      }
      expect(table.game.cursor).toSatisfy((turns) => turns >= 2 && turns <= 12);
    }
    expect([table.store.stats(id).played, table.store.history, table.store.setAside]).toEqual([0, [], []]);
    dealer.newDeal();
    expect(table.position).toEqual(position);
  });
});

test('a move that loses a lesson is told, and taken back', async () => {
  const { table, dealer, advisor, play } = await new Browser().openTab();
  dealer.teach('four-leaf-clovers', 4);
  await play('ax');
  expect(advisor.prospect.kind).toBe('lost');
  await advisor.takeMeBack();
  expect(table.position).toEqual(table.game.start);
});
