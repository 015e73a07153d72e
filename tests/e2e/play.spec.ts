import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { settingKey } from '@/lib/progress/settings';
import { RANKS } from '@/lib/rules/cards';
import { MAIN_IDS } from '@/lib/rules/variants';
import { positionAfter, POSITIONS, words } from '@/tests/cases';
import { boardShown, drag, expect, play, playLine, readDeal, readPiles, test } from './support';
import { button, BY_HAND, expectLine, expectSaved, notes, openLine, pile, progress } from './support/table';
import {
  fromMenu,
  readStats,
  setSettings,
  storedGame,
  tableReady,
  typeLine,
  upTo,
  shortWinOf,
  winOf,
} from './support/table';

const SEASONS = winOf('four-seasons');
const CLOVERS = winOf('four-leaf-clovers');

for (const win of MAIN_IDS.map(shortWinOf)) {
  const name = gameName(win.game);
  test(`${name} is won with the mouse from a new tab, and then a fresh deal waits`, async ({ app }) => {
    await (await openLine(app, upTo(win, 0))).close();
    const page = await app.newTab();
    await playLine(page, win.moves);
    await expect(page.getByRole('heading', { name: 'Your first win!' })).toBeVisible();
    await expect(page.getByText('your best time and fewest moves')).toBeVisible();

    await button(page, 'Undo').click();
    await button(page, 'Redo').click();
    const moves = String(words(win.moves).length);
    expect(await readStats(page, name)).toMatchObject({ Played: '1', Won: '1', 'Fewest moves': moves });

    const next = await app.newTab();
    expect(await readDeal(next)).toMatch(new RegExp(`^${win.game}/(?!${win.deal}$)`));
    await expect(progress(next)).toContainText('0 moves');
    await button(page, 'Next deal').click();
    await expect.poll(() => readDeal(next)).toBe(await readDeal(page));
  });
}

test('a first tab tells the goal and offers lessons, until the game is begun or they are turned down', async ({
  app,
}) => {
  const page = await app.openDeal('four-seasons/2');
  await expect(notes(page)).toContainText('counting up from the 2.');
  await expect(button(page, 'Learn in 2 minutes')).toBeVisible();
  await expect(page.locator('[data-pile=x][data-hint=goal]')).toHaveCount(4);
  await play(page, 'sw');
  await expect(button(page, 'Learn in 2 minutes')).toHaveCount(0);
  await button(page, 'Four Leaf Clovers').click();
  await expect(notes(page)).toContainText('Ace to King four times');
  await button(page, 'Dismiss').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect.poll(app.local.read).toMatchObject({ [settingKey('introduced')]: { value: MAIN_IDS } });
  await fromMenu(page, 'How to play');
  await button(page, 'Learn in 2 minutes').click();
  await boardShown(page, 'four-leaf-clovers/lesson/1');
});

test('the lessons are played through by doing what they say, and lead into a quick hand', async ({ app }) => {
  const page = await app.newTab();
  await button(page, 'Learn in 2 minutes').click();
  const lines = {
    'gold frame': 'bx ax ax dx cx ex',
    'only once': 'sw wx cx cx sw sw wx wx',
    'King goes on an Ace': 'wa wb',
  };
  for (const [words, line] of Object.entries(lines)) {
    await expect(notes(page)).toContainText(words);
    await playLine(page, line);
    await expect(button(page, 'Next lesson')).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await expect(notes(page)).toContainText('lets two move together');
  await page.locator('[data-card=TH]').click({ position: { x: 10, y: 10 } });
  await playLine(page, 'wb wc');
  await button(page, 'Play a quick hand').click();
  await expect.poll(() => readDeal(page)).toContain('four-seasons/quick/');
});

test('the waste shows its count and, in a narrow window, its last three cards, and can be looked through', async ({
  app,
}) => {
  const line = { game: 'four-seasons', deal: 2, moves: 'sw sw sw sw sw' } as const;
  const page = await openLine(app, line);
  await expect(pile(page, 'w').getByRole('img')).toHaveCount(5);
  await page.setViewportSize({ width: 683, height: 700 });
  await expect(pile(page, 'w').getByRole('img')).toHaveCount(3);
  const dialog = page.getByRole('dialog', { name: 'The waste' });
  for (const open of [() => pile(page, 'w').getByText('5 cards').click(), () => page.keyboard.press('v')]) {
    await open();
    await expect(dialog).toBeVisible();
    const cards = await dialog
      .locator('[data-card]')
      .evaluateAll((all) => all.map((one) => one.dataset.card));
    expect(cards).toEqual(positionAfter(line).w);
    await page.keyboard.press('Escape');
  }
  await expectLine(page, line);
});

test('Four Leaf Clovers marks every card that is needed next, and fills a leaf with each lap', async ({
  app,
}) => {
  const line = upTo(CLOVERS, 80);
  const page = await openLine(app, line);
  const { x: played, ...piles } = positionAfter(line);
  const needed = Object.values(piles)
    .flat()
    .filter(([rank]) => rank === RANKS[played.length % 13]);
  const marked = await page.locator('[data-wanted]').evaluateAll((all) => all.map((one) => one.dataset.card));
  expect(marked.toSorted()).toEqual(needed.toSorted());
  const leaves = await page
    .locator('.grown')
    .evaluateAll((all) => all.map((one) => one.style.scale ** 2 * 13));
  expect(leaves.map(Math.round)).toEqual(
    [0, 13, 26, 39].map((before) => Math.max(0, Math.min(13, played.length - before))),
  );
});

test('card sounds are off until they are chosen', async ({ app }) => {
  await app.context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.flicks = (window.flicks ?? 0) + 1;
      start.apply(this, when);
    };
  });
  const page = await openLine(app, upTo(SEASONS, 5));
  await fromMenu(page, 'Settings');
  await page.getByRole('tab', { name: 'Look' }).click();
  await page.getByRole('switch', { name: 'Card sounds' }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await expect.poll(() => page.evaluate(() => window.flicks)).toBe(1);
});

test('audio comes to rest after a sound, and wakes for the next', async ({ app }) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 617 }, { sounds: true });
  await page.evaluate(() => {
    window.states = [];
    window.AudioContext = class extends AudioContext {
      onchange = this.addEventListener('statechange', () => window.states.push(this.state));
    };
  });
  for (const count of [1, 2]) {
    await play(page, 'sw');
    await expect.poll(() => page.evaluate('states.join(" ") + " "')).toBe('running suspended '.repeat(count));
  }
});

test('the table shows the base rank, the stock, what is needed next and the progress', async ({ app }) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 2, moves: 'dx sw' });
  await expect(page.getByText('Base rank: 2')).toBeVisible();
  await expect(pile(page, 's')).toContainText('45');
  await expect(
    page.getByRole('button', { name: '3 of clubs, 2 cards. It needs the 4 of clubs next.' }),
  ).toBeAttached();
  await expect(page.getByRole('button', { name: 'empty. It needs the 2 of hearts next.' })).toBeAttached();
  await expect(progress(page)).toHaveText(/2\/52 cards\s*2 moves\s*0:\d\d/);
  await setSettings(app, { hideCounters: true });
  await expect(progress(page)).toHaveText('2/52 cards');
});

test('each game keeps its place, and a new tab resumes the last one played', async ({ app }) => {
  await openLine(app, upTo(SEASONS, 10));
  const page = await openLine(app, upTo(CLOVERS, 10));
  await expectSaved(app, upTo(CLOVERS, 10));
  await expectLine(await app.newTab(), upTo(CLOVERS, 10));
  await button(page, 'Four Seasons').click();
  await expectLine(page, upTo(SEASONS, 10));
  await expectLine(await app.newTab(), upTo(SEASONS, 10));
});

test('undo and redo reach the deal and come back, across a reload', async ({ app }) => {
  const page = await openLine(app, upTo(SEASONS, 12));
  await page.keyboard.type('uuuu');
  await expectSaved(app, upTo(SEASONS, 8));
  await page.reload();
  await tableReady(page);
  await page.keyboard.type('u'.repeat(8));
  await expectLine(page, upTo(SEASONS, 0));
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.type('y'.repeat(12));
  await expectLine(page, upTo(SEASONS, 12));
  await expect(button(page, 'Redo')).toBeDisabled();
});

test('undo takes back automatic moves with their cause, and they do not fire again', async ({ app }) => {
  const deal = { game: 'four-seasons', deal: 2, moves: 'sw' } as const;
  const page = await openLine(app, deal);
  await button(page, 'Always').click();
  await expectLine(page, { ...deal, moves: 'sw dx ex' });
  await button(page, 'Undo').click();
  await expectLine(page, deal);
  await play(page, 'sw');
  await expectLine(page, { ...deal, moves: 'sw sw dx ex wx' });
  await button(page, 'Undo').click();
  await expectSaved(app, deal);
  await page.reload();
  await tableReady(page);
  await expectLine(page, deal);
});

test('auto-finish plays out a decided game', async ({ app }) => {
  const decided = words(SEASONS.moves).findLastIndex((move) => move[1] !== 'x');
  const page = await openLine(app, upTo(SEASONS, decided));
  await setSettings(app, { autoFinish: true, hideCounters: true });
  await expect(progress(page)).not.toContainText('moves');
  await typeLine(page, words(SEASONS.moves)[decided]);
  await expect(progress(page)).toHaveText('52/52 cards');
});

test('a restart can be undone, and a replaced game resumed', async ({ app }) => {
  const line = upTo(SEASONS, 20);
  const page = await openLine(app, line);
  await button(page, 'Restart').click();
  await expectLine(page, upTo(line, 0));
  await button(page, 'Undo').click();
  await expectLine(page, line);

  await button(page, 'New deal').click();
  await expect(notes(page)).toContainText(`Deal ${line.deal} is set aside`);
  await page.getByRole('button', { name: 'choose a deal' }).click();
  await button(page, `Resume Four Seasons, deal ${line.deal}`).click();
  await expectLine(page, line);
  await button(page, 'Undo').click();
  await expectLine(page, upTo(line, 19));
});

test('deals open by number as people type them, and bad ones leave the game alone', async ({ app }) => {
  const line = upTo(CLOVERS, 5);
  const page = await openLine(app, line);
  const type = async (text: string) => {
    await page.getByRole('textbox', { name: 'Deal number' }).fill(text);
    await page.keyboard.press('Enter');
  };
  for (const [text, cause] of [
    ['0', 'too low'],
    ['<i>hi/1', 'no game called “<i>hi”'],
    ['1e3', 'digits only'],
  ]) {
    await page.goto(app.url(`newtab.html#${text}`));
    await expect(notes(page)).toContainText(cause);
    await page.getByRole('button', { name: 'choose a deal' }).click();
    await type(text);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
    await page.keyboard.press('Escape');
    await expectLine(page, line);
  }

  await page.goto(app.url(`newtab.html#${line.game}/${line.deal}`));
  await expect(page).toHaveURL(app.url('newtab.html'));
  await expectLine(page, line);

  for (const [text, address] of [
    [' #1 000 000 ', 'four-leaf-clovers/1000000'],
    ['four-seasons/617', 'four-seasons/617'],
  ]) {
    await page.getByRole('button', { name: 'choose a deal' }).click();
    await type(text);
    await boardShown(page, address);
  }
});

test('an illegal move returns the card, says why and changes nothing', async ({ app }) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 1 });
  const [before, box] = [await readPiles(page), await page.locator('[data-card=JD]').boundingBox()];
  await drag(page, 'ab');
  await expect(notes(page)).toHaveText('Piles build down by one, so a Jack cannot go on a 2.');
  expect([await readPiles(page), await page.locator('[data-card=JD]').boundingBox()]).toEqual([before, box]);
  expect(await storedGame(app, 'four-seasons')).toBeUndefined();
});

test('with no move left, the board says so and offers ways on', async ({ app }) => {
  const stuck = POSITIONS.find(
    ({ game, deal, legal }) => game === 'four-leaf-clovers' && deal === 82 && !legal,
  )!;
  const page = await openLine(app, stuck);
  await expect(notes(page)).toContainText('No moves are left.');
  await expect(notes(page).getByRole('button').filter({ hasText: /\w/ })).toHaveText([
    'Take me back',
    'Review',
    'Try a new deal',
  ]);
  await expect(notes(await app.newTab())).toContainText('No moves are left.');
  await page.bringToFront();
  await button(page, 'Undo').click();
  await expectLine(page, upTo(stuck, -1));
  await expect(notes(page)).not.toContainText('No moves are left.');
});

test('the clock starts with the first move, stops after an idle minute, and is never rewound', async ({
  app,
}) => {
  await app.context.clock.install({ time: 0 });
  await app.context.clock.pauseAt(60_000);
  await setSettings(app, BY_HAND);
  const page = await app.openDeal('four-seasons/1');
  const time = page.getByRole('timer');
  await page.mouse.click(5, 400);
  await page.clock.runFor(5000);
  await expect(time).toHaveText('0:00');
  await play(page, 'sw');
  await page.clock.runFor(300_000);
  await expect(time).toHaveText('1:00');
  await button(page, 'Undo').click();
  await page.clock.runFor(5000);
  await expect(time).toHaveText('1:05');

  // Input in a second tab takes the clock from the first.
  const other = await app.openDeal('four-seasons/1');
  await other.mouse.click(5, 400);
  await expect.poll(async () => (await storedGame(app, 'four-seasons'))?.elapsed).toBe(65_000);
  await page.clock.runFor(10_000);
  await play(other, 'sw');
  await expect.poll(async () => (await storedGame(app, 'four-seasons'))?.elapsed).toBe(75_000);
  await expect(time).toHaveText('1:15');
});

test('time since the last move outlives its tab', async ({ app }) => {
  await app.context.clock.install({ time: 0 });
  await app.context.clock.pauseAt(60_000);
  await setSettings(app, BY_HAND);
  const page = await app.openDeal('four-seasons/1');
  await play(page, 'sw');
  await page.clock.runFor(20_000);
  await page.close();
  const next = await app.openDeal('four-seasons/1');
  await expect(next.getByRole('timer')).toHaveText('0:20');

  const other = await app.openDeal('four-seasons/1');
  await other.mouse.click(5, 400);
  await other.clock.runFor(7000);
  await other.close();
  await expect(next.getByRole('timer')).toHaveText('0:27');
  await expect.poll(async () => (await storedGame(app, 'four-seasons'))?.elapsed).toBe(27_000);
});
