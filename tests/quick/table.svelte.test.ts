import { describe, expect, test } from 'vitest';
import { isFinished } from '@/lib/game/game';
import { isInPar, movesUsed } from '@/lib/game/par';
import { dealAddress, dealOfResult, parseDealAddress } from '@/lib/rules/deal-address';
import { applyMove, foundationMoves, legalMoves } from '@/lib/rules/moves';
import { costOf } from '@/lib/rules/quick';
import { MAIN_IDS, type MainId } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { shareText } from '@/lib/text/games';
import { describeDealProblem } from '@/lib/text/refusals';
import { Browser, rest, tabAfter } from '@/tests/table/support.svelte';
import { loadAllHands, shortestLine } from './support';

await loadAllHands();

async function tabOn(variant: MainId, hand: number, browser = new Browser()) {
  const tab = await browser.openTab();
  tab.dealer.openDeal({ variant, hand });
  await rest();
  const clear = async () => {
    while (!isFinished(tab.table.game)) await tab.play(shortestLine(tab.table.game)![0]);
  };
  /** A legal move after which the solver says so much. */
  const moveThat = (isWanted: (verdict: string, after) => boolean) => {
    const { variant: rules, position } = tab.table;
    return legalMoves(rules, position).find((move) => {
      const after = applyMove(rules, position, move);
      return isWanted(solve(variant, after, {}).verdict, after);
    });
  };
  return { ...tab, browser, clear, moveThat, hands: () => tab.table.store.quickHands(variant) };
}

/** The first hand, from a number on, with a first move of some kind. */
async function handWith(
  variant: MainId,
  from: number,
  isWanted: (verdict: string, cost: number, par: number) => boolean,
) {
  for (let number = from; ; number++) {
    const tab = await tabOn(variant, number);
    const costFrom = (position) => costOf(shortestLine({ variant, position }) ?? []);
    const move = tab.moveThat((verdict, after) =>
      isWanted(verdict, verdict === 'lost' ? 0 : costFrom(after), tab.table.game.quick!.par),
    );
    if (move && move[1] !== 'x') return { ...tab, move };
  }
}

describe.each(MAIN_IDS)('a quick hand of %s', (variant) => {
  test('is cleared in par, counts apart from the full game, and is followed by a fresh one in the next tab', async () => {
    const full = await tabAfter({ game: variant, deal: 617 });
    await full.play(legalMoves(full.table.variant, full.table.position)[0]);
    const before = full.table.game;

    const { table, dealer, clear, hands, browser } = await tabOn(variant, 12, full.browser);
    expect(dealAddress(table.game)).toBe(`${variant}/quick/12`);
    await clear();
    expect(isInPar(table.game)).toBe(true);
    expect(hands()).toMatchObject({ cleared: 1, inPar: 1 });
    expect(table.store.stats(variant)).toMatchObject({ played: 0, currentStreak: 0 });
    expect(table.store.history).toEqual([]);

    const next = (await browser.openTab()).table.game;
    expect(next).toMatchObject({ started: false, quick: { number: expect.toSatisfy((n) => n !== 12) } });
    dealer.newDeal();
    expect(table.game).toEqual(next);
    dealer.switchTo(variant, false);
    expect(table.game).toMatchObject({ deal: 617, turns: before.turns, assisted: false });
  });

  test('does not bar its deal from a best', async () => {
    const { table, dealer, advisor, clear } = await tabOn(variant, 12);
    await advisor.hint();
    await clear();
    dealer.openDeal({ variant, deal: table.game.deal });
    expect(table.game).toMatchObject({ replayed: false, assisted: false });
    expect(table.game.quick).toBeUndefined();
  });

  test('is won in par by its hints, which forfeit par for that try alone', async () => {
    const { table, advisor, hand, play, clear, hands } = await tabOn(variant, 1234);
    while (!isFinished(table.game)) {
      await advisor.hint();
      expect(advisor.hinted).toMatchObject({ basis: 'fair', reason: { code: expect.any(String) } });
      await play(advisor.hinted!.move);
    }
    expect([movesUsed(table.game), isInPar(table.game)]).toEqual([table.game.quick!.par, false]);
    expect(hands()).toMatchObject({ cleared: 1, inPar: 0 });

    hand.run('restart');
    await clear();
    expect(hands()).toMatchObject({ cleared: 1, inPar: 1 });
    expect(hands().isMissed(1234)).toBe(true);
  });

  test('shows its solution from the start, which forfeits par too', async () => {
    const { table, advisor, play, move } = await handWith(variant, 601, (verdict) => verdict === 'lost');
    await play(move);
    await advisor.showMe();
    expect(advisor.demo!.position).toEqual(table.game.start);
    expect(costOf(advisor.demo!.moves)).toBe(table.game.quick!.par);
    expect(table.game.assisted).toBe(true);
  });

  test('tells at once of a move that loses, and taking that back is no help', async () => {
    const { table, advisor, play, clear, move } = await handWith(
      variant,
      601,
      (verdict) => verdict === 'lost',
    );
    await table.store.set('showVerdict', true);
    await play(move);
    expect(advisor.prospect.kind).toBe('lost');
    await advisor.takeMeBack();
    expect(table.position).toEqual(table.game.start);
    await clear();
    expect(isInPar(table.game)).toBe(true);
  });

  test('is cleared over par, and can then be undone and made in par', async () => {
    const isWasteful = (verdict, cost, par) => verdict === 'winnable' && cost >= par;
    const { table, play, clear, hands, move } = await handWith(variant, 1, isWasteful);
    await play(move);
    await clear();
    expect(hands()).toMatchObject({ cleared: 1, inPar: 0 });
    while (table.game.cursor > 0) table.undo();
    await clear();
    expect(hands()).toMatchObject({ cleared: 1, inPar: 1 });
  });

  test('has a hint that says when par is out of reach', async () => {
    const { advisor, play, move } = await handWith(
      variant,
      1,
      (verdict, cost, par) => verdict === 'winnable' && cost >= par,
    );
    await play(move);
    await advisor.hint();
    expect(advisor.hinted!.basis).toBe('past-par');
  });

  test('has a result that opens the same hand', async () => {
    const { table, clear } = await tabOn(variant, 40);
    await clear();
    const address = dealOfResult(`> ${shareText(table.game, table.settings)}\n-- \nSent from a phone`)!;
    expect(parseDealAddress(address, 'czarina')).toEqual({ variant, hand: 40 });
  });
});

test('auto-move goes no further than Safe', async () => {
  let fitted = 0;
  for (let number = 301; number < 311; number++) {
    const { table, play } = await tabOn('four-leaf-clovers', number);
    const safe = await tabOn('four-leaf-clovers', number);
    await table.store.set('autoMove', 'always');
    await rest();
    while (!isFinished(table.game)) {
      fitted += foundationMoves(table.variant, table.position).length;
      const [move] = shortestLine(table.game)!;
      await Promise.all([play(move), safe.play(move)]);
      expect(table.position).toEqual(safe.table.position);
    }
  }
  expect(fitted).toBeGreaterThan(0);
});

test('another main game keeps the way of playing, and a daily leads back to it', async () => {
  const { table, dealer } = await tabOn('four-seasons', 12);
  dealer.switchTo('four-leaf-clovers');
  expect(table.slot).toEqual({ variant: 'four-leaf-clovers', mode: 'quick' });
  const { game } = table;
  dealer.playDaily('four-seasons', '2026-06-15');
  dealer.newDeal();
  expect(table.game).toEqual(game);
  dealer.switchTo('czarina');
  expect(table.slot).toEqual({ variant: 'czarina', mode: 'full' });
});

test('choosing a level replaces an untouched hand', async () => {
  const { table, dealer } = await new Browser().openTab();
  dealer.switchTo('four-seasons', true);
  await table.store.set('level/four-seasons', '4');
  expect(table.game.quick!.number).toSatisfy((number) => number > 900 && number <= 1200);
});

test.each([
  ['four-seasons/quick', { variant: 'four-seasons', hand: undefined }],
  ['Four Seasons / Quick / 1,200/', { variant: 'four-seasons', hand: 1200 }],
  ['four-seasons/quick/0', 'There is no quick hand “0”. They are numbered from 1 to 1,500.'],
  ['four-seasons/quick/1501', 'There is no quick hand “1501”. They are numbered from 1 to 1,500.'],
  ['four-seasons/quick/x', 'There is no quick hand “x”. They are numbered from 1 to 1,500.'],
  ['czarina/quick/1', '“czarina” has no quick hands. Only the two main games have them.'],
  ['spider/quick', expect.stringContaining('There is no game called “spider”.')],
])('the address %s', (address, expected) => {
  const parsed = parseDealAddress(address, 'four-seasons');
  expect('problem' in parsed ? describeDealProblem(parsed.problem) : parsed).toEqual(expected);
});
