import { applyMove, legalMoves } from '@/lib/rules/moves';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { boardShown, drag, expect, play, readDeal, readPiles, test } from './support';
import { expectNoViolations } from './support/axe';
import { clearHand, readHand, result } from './support/quick';
import {
  button,
  expectLine,
  fromMenu,
  notes,
  openLine,
  readStats,
  spoken,
  tableReady,
  typeLine,
} from './support/table';

const LIST = /chunks\/four-(seasons|leaf-clovers)-/;

for (const game of MAIN_IDS) {
  test(`a quick hand of ${game} is cleared in par, and the next tab has a fresh one in its first frame`, async ({
    launchChromium,
  }) => {
    const app = await launchChromium({ reducedMotion: 'no-preference' });
    const page = await app.newTab();
    await expect(page.getByText('Done in a minute')).toBeVisible();
    await page.goto(app.url(`newtab.html#${game}`));
    await boardShown(page);
    await expect.poll(() => readDeal(page)).toContain(game);
    const full = await readDeal(page);

    await button(page, 'Quick hand').click();
    await expect.poll(() => readDeal(page)).toContain(`${game}/quick/`);
    const first = await readDeal(page);
    await expect(page.getByText('Clear the table in 2 moves.').first()).toBeVisible();
    await clearHand(page);
    await expect(result(page)).toHaveAttribute('data-result', 'par');
    await expect(page.getByRole('img', { name: '2 of 2 moves used' }).first()).toBeVisible();
    await expect.poll(async () => (await app.local.read())[`local/v3/waiting/${game}/quick`]).toBeTruthy();

    // With the full page's script held back, only the first frame can show cards.
    const next = await app.open('about:blank');
    const requests: string[] = [];
    let release: (value?: unknown) => void;
    const held = new Promise((resolve) => (release = resolve));
    next.on('request', (request) => requests.push(request.url()));
    await next.route('**/chunks/newtab-*', (route) => held.then(() => route.continue()));
    await next.goto(app.url('newtab.html'), { waitUntil: 'commit' });
    await boardShown(next);
    const second = await readDeal(next);
    expect(second).toContain(`${game}/quick/`);
    expect(second).not.toBe(first);
    release!();
    await tableReady(next);
    expect(await readDeal(next)).toBe(second);
    expect(requests.filter((url) => LIST.test(url))).toEqual([]);
    await expect(next.getByText('Done in a minute')).toHaveCount(0);

    await page.bringToFront();
    await page.keyboard.press('Enter');
    await boardShown(page, second!);
    await button(page, 'Full game').click();
    await boardShown(page, full!);
    const name = game === 'four-seasons' ? 'Four Seasons' : 'Four Leaf Clovers';
    expect(await readStats(page, name)).toMatchObject({
      Played: '0',
      'Quick hands cleared': '1',
      'In par': '1',
      Level: '1',
    });
  });

  test(`every card of the largest hands of ${game} can be read on a phone`, async ({ app }) => {
    const page = await app.open('about:blank');
    await page.setViewportSize({ width: 360, height: 600 });
    for (const number of [1201, 1250, 1333, 1500]) {
      await page.goto(app.url(`newtab.html#${game}/quick/${number}`));
      await boardShown(page, `${game}/quick/${number}`);
      await tableReady(page);
      const unread = await page.locator('[data-card]:not([data-in=x])').evaluateAll((cards) =>
        cards.flatMap((card) => {
          const { x, y, width, height } = card.querySelector('.rank')!.getBoundingClientRect();
          const onTop = document.elementFromPoint(x + width / 2, y + height / 2)?.closest('[data-card]');
          return onTop === card && height >= 10 ? [] : [card.getAttribute('data-card')];
        }),
      );
      expect(unread).toEqual([]);
      await expect(page.locator('footer').getByText('Moves to a foundation are free')).toBeInViewport({
        ratio: 1,
      });
      await expect(button(page, 'Full game')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('a losing move is told and taken back, and a hint forfeits par until the hand is tried again', async ({
  app,
}) => {
  const page = await app.openDeal('four-seasons/quick/1201');
  await tableReady(page);
  await expectNoViolations(page, 'a quick hand');
  const { variant, position } = await readHand(page);
  const rules = VARIANTS[variant];
  const losing = legalMoves(rules, position).find(
    (move) => solve(variant, applyMove(rules, position, move), {}).verdict === 'lost',
  )!;
  await play(page, losing);
  await expect(notes(page)).toContainText('The table can no longer be cleared.');
  await expect(spoken(page)).toContainText('can no longer be cleared');
  await drag(page, 'xa');
  await expect(button(page, 'Take it back')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await readHand(page)).position).toEqual(position);

  await fromMenu(page, 'Show the solution');
  await expect(notes(page)).toContainText('Solution: move');
  await button(page, 'Stop').click();
  await expect(page.getByText('cannot make par').first()).toBeVisible();
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await clearHand(page);
  await expect(result(page)).toHaveAttribute('data-result', 'cleared');
  await expectNoViolations(page, 'a quick hand’s result');

  await button(page, 'Try again for par').click();
  await expect.poll(async () => (await readHand(page)).position).toEqual(position);
  await clearHand(page, (move) => typeLine(page, move));
  await expect(result(page)).toHaveAttribute('data-result', 'par');
  await expect(button(page, 'Next hand')).toBeFocused();
});

test('a copied result opens the same hand, an unknown one says so, and the popup switches', async ({
  app,
}) => {
  const line = { game: 'four-seasons', deal: 617, moves: 'sw sw' } as const;
  const page = await openLine(app, line);
  await page.goto(app.url('newtab.html#four-seasons/quick/1501'));
  await expect(notes(page)).toContainText('There is no quick hand “1501”.');
  await expectLine(page, line);

  await page.goto(app.url('newtab.html#four-seasons/quick/12'));
  await boardShown(page, 'four-seasons/quick/12');
  const dealt = await readPiles(page);
  await clearHand(page);
  await button(page, 'Copy result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await button(page, 'Next hand').click();
  await page.keyboard.press('Control+V');
  await boardShown(page, 'four-seasons/quick/12');
  expect(await readPiles(page)).toEqual(dealt);

  await button(await app.openPopup(), 'Full game').click();
  await boardShown(page, 'four-seasons/617');
  await expectLine(page, line);
  await button(await app.openPopup(), 'Quick hand')
    .first()
    .click();
  await boardShown(page, 'four-seasons/quick/12');
});
