// Tests share browsers, so this checks that one test can neither see another nor hide an error.
import { expect, test } from './support';
import { expectSaved, openLine } from './support/table';

const LINE = { game: 'four-seasons', deal: 2, moves: 'sw' } as const;

test('a browser that is lent again holds nothing of its last test, and still reports errors', async ({
  pool,
  errors,
}) => {
  const first = await pool.lend({}, errors.report);
  await openLine(first, LINE);
  await expectSaved(first, LINE);
  await first.sync.write({ left: 1 });
  await first.quietPage.evaluate(() => {
    localStorage.setItem('left', '1');
    return navigator.clipboard.writeText('left');
  });
  await pool.takeBack();

  const reported: string[] = [];
  const app = await pool.lend({}, (message) => reported.push(message));
  expect(app).toBe(first);
  expect(app.context.pages()).toHaveLength(1);
  expect([await app.local.read(), await app.sync.read()]).toEqual([{}, {}]);
  expect(await app.quietPage.evaluate(() => localStorage.length)).toBe(0);
  await app.quietPage.evaluate(() =>
    addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text'))),
  );
  await app.quietPage.keyboard.press('ControlOrMeta+v');
  expect(await app.quietPage.evaluate(() => window.pasted)).toBeFalsy();

  const [background] = app.context.serviceWorkers();
  for (const [name, place] of Object.entries({ page: await app.newTab(), background })) {
    await place.evaluate((where) => {
      console.error(`logged in ${where}`);
      setTimeout(() => {
        throw new Error(`thrown in ${where}`);
      });
    }, name);
    for (const how of ['logged', 'thrown'])
      await expect.poll(() => reported.join()).toContain(`${how} in ${name}`);
  }
  await pool.takeBack();
});

test('a browser whose clock was set is not lent again', async ({ pool, errors }) => {
  const app = await pool.lend({}, errors.report);
  await app.quietPage.clock.setFixedTime(0);
  await pool.takeBack();
  expect(app.quietPage.isClosed()).toBe(true);
});
