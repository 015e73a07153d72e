import { dailyDeal } from '@/lib/deals/daily';
import { dealPosition } from '@/lib/rules/dealing';
import { VARIANTS } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { boardShown, expect, readDeal, readPiles, test } from './support';
import {
  button,
  BY_HAND,
  expectLine,
  openLine,
  readStats,
  rushLine,
  setSettings,
  typeLine,
  upTo,
  winOf,
  WON,
} from './support/table';

const GAME = 'four-leaf-clovers';
const address = (date: string) => `${GAME}/${dailyDeal(GAME, date)}`;
const day = (page, date: string) => page.locator(`[data-date="${date}"]`);

async function win(page, date: string, afterFirstMove?: () => Promise<void>) {
  await boardShown(page, address(date));
  const { moves } = solve(GAME, dealPosition(VARIANTS[GAME], dailyDeal(GAME, date)), {
    positions: 5_000_000,
  });
  await typeLine(page, moves[0]);
  await afterFirstMove?.();
  await rushLine(page, moves.slice(1).join(' '));
  await expect(page.getByRole('heading', { name: WON })).toBeVisible();
}

test('dailies fill the calendar and the streak, across midnight and into summer time', async ({
  launchChromium,
}) => {
  const app = await launchChromium({ timezoneId: 'Europe/London' });
  // Clocks go forward in the night of 28 March, so that day has 23 hours.
  await app.context.clock.setFixedTime('2027-03-28T23:50:00+01:00');
  const interrupted = upTo(winOf(GAME), 10);
  const page = await openLine(app, interrupted);
  await button(page, 'Daily challenge').click();
  await expect(day(page, '2027-03-29')).toBeDisabled();
  await button(page, 'Play today’s challenge').click();
  await win(page, '2027-03-28');

  await page.evaluate(() =>
    addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text'))),
  );
  await button(page, 'Copy result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+v');
  expect(await page.evaluate(() => window.pasted)).toContain(address('2027-03-28'));
  await expect((await app.openPopup()).getByRole('button', { name: 'Four Leaf Clovers Won' })).toHaveCount(1);
  await button(page, 'Back to your game').click();
  await expectLine(page, interrupted);

  await app.context.clock.setFixedTime('2027-03-29T00:10:00+01:00');
  await button(page, 'Daily challenge').click();
  await button(page, 'Play today’s challenge').click();
  await win(page, '2027-03-29');
  await button(page, 'Daily challenge').click();
  await day(page, '2027-03-27').click();
  await win(page, '2027-03-27');

  await button(page, 'Daily challenge').click();
  await expect(day(page, '2027-03-27')).toHaveAccessibleName(/won later/);
  await expect(page.getByRole('dialog')).toContainText('Streak: 2 days');
  await page.keyboard.press('Escape');
  expect(await readStats(page, 'Four Leaf Clovers')).toMatchObject({
    Played: '3',
    Won: '3',
    'Current streak': '3',
  });
  await expectLine(await app.newTab(), interrupted);
});

test('a daily won just after midnight keeps the streak, and leads on to the next or back', async ({
  app,
}) => {
  await app.context.clock.setFixedTime('2026-12-25T23:55:00');
  const interrupted = upTo(winOf('four-seasons'), 5);
  const page = await openLine(app, interrupted);
  const toolbar = button(page, 'Daily challenge');
  await expect(toolbar).toHaveAccessibleDescription(/is waiting/);
  await page.goto(app.url(`newtab.html#${GAME}/daily`));
  await win(page, '2026-12-25', () => app.context.clock.setFixedTime('2026-12-26T00:02:00'));
  await expect(page.getByRole('region', { name: WON })).toContainText(/Day streak\s*1/);

  await button(page, 'Today’s Four Leaf Clovers daily').click();
  await win(page, '2026-12-26');
  await expect(page.getByRole('region', { name: WON })).toContainText(/Day streak\s*2/);
  await expect(button(page, 'Today’s Four Seasons daily')).toBeVisible();
  await button(page, 'Back to your game').click();
  await expectLine(page, interrupted);
  await button(page, 'Four Leaf Clovers').click();
  await expect(toolbar).not.toHaveAccessibleDescription(/is waiting/);
});

for (const [timezoneId, date] of [
  ['Pacific/Kiritimati', '2027-01-01'],
  ['Pacific/Honolulu', '2026-12-31'],
]) {
  test(`at one moment, ${timezoneId} gets the daily of ${date}`, async ({ launchChromium }) => {
    const app = await launchChromium({ timezoneId });
    await app.context.clock.setFixedTime('2026-12-31T20:00:00Z');
    await setSettings(app, BY_HAND);
    const page = await app.newTab();
    await (await app.openPopup()).getByRole('button', { name: 'Four Leaf Clovers Not played yet' }).click();
    await boardShown(page, address(date));
    await expect(page.getByRole('button', { name: 'choose a deal' })).toContainText('Daily');
  });
}

test('a look at another day keeps today’s game, the streak and the next new tab', async ({ app }) => {
  await app.context.clock.setFixedTime('2026-12-25T12:00:00');
  const won = winOf(GAME);
  const page = await openLine(app, won);
  const open = async (date: string) => {
    await button(page, 'Daily challenge').click();
    await day(page, date).click();
    await boardShown(page, address(date));
  };
  await open('2026-12-25');
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  const played = await readPiles(page);
  await open('2026-12-24');
  expect(await readDeal(await app.newTab())).not.toBe(address('2026-12-24'));
  await open('2026-12-25');
  expect(await readPiles(page)).toEqual(played);
  expect(await readStats(page, 'Four Leaf Clovers')).toMatchObject({ Played: '1', 'Current streak': '1' });
});

test('switching games, and the popup, come back to a daily that was being played', async ({ app }) => {
  await app.context.clock.setFixedTime('2026-12-25T12:00:00');
  const ordinary = upTo(winOf(GAME), 4);
  const page = await openLine(app, ordinary);
  const switchAwayAndBack = async () => {
    await button(page, 'Four Seasons').click();
    await expect.poll(() => readDeal(page)).toContain('four-seasons/');
    await button(page, 'Four Leaf Clovers').click();
  };
  await button(page, 'Daily challenge').click();
  await button(page, 'Play today’s challenge').click();
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await switchAwayAndBack();
  await boardShown(page, address('2026-12-25'));

  await button(page, 'Four Seasons').click();
  await button(await app.openPopup(), 'Four Leaf Clovers In progress').click();
  await boardShown(page, address('2026-12-25'));

  await button(page, 'New deal').click();
  await button(page, 'Undo').click();
  await switchAwayAndBack();
  await expectLine(page, upTo(ordinary, 3));
});
