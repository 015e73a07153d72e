import { encodeResults, resultsKey } from '@/lib/progress/results';
import { solve } from '@/lib/solver/solve';
import { positionAfter } from '@/tests/cases';
import { expect, readDeal, test } from './support';
import { button, BY_HAND, rushLine, setSettings, tableReady, WON } from './support/table';

const GAME = 'four-leaf-clovers';

test('Medium is offered at the fifth unaided win on Easy, and only then', async ({ app }) => {
  const whole = [1, 2, 3, 4].map((n) => ({
    ...{ origin: 'thetests', stamp: n, at: n, ahead: 0, game: n, deal: 0, group: 'easy', resets: 0 },
    ...{ won: true, helped: n === 4, replayed: false, again: false, seconds: 60, moves: 80 },
  }));
  await app.local.write({ [resultsKey(GAME)]: encodeResults({ sums: [], whole }) });
  await setSettings(app, BY_HAND);
  const page = await app.open(app.url(`newtab.html#${GAME}`));
  await tableReady(page);
  const [offer, title] = [
    button(page, 'Too easy? Try Medium'),
    page.getByRole('button', { name: 'choose a deal' }),
  ];
  async function win() {
    await expect(title).toContainText('Easy');
    const deal = Number((await readDeal(page))!.split('/')[1]);
    await rushLine(page, solve(GAME, positionAfter({ game: GAME, deal }), {}).moves.join(' '));
    await expect(page.getByRole('heading', { name: WON })).toBeVisible();
  }

  await win();
  await expect(offer).toHaveCount(0);
  await button(page, 'Next deal').click();
  await win();
  await offer.click();
  await expect(title).toContainText('Medium');
  await setSettings(app, { [`difficulty/${GAME}`]: 'easy' });
  await win();
  await expect(offer).toHaveCount(0);
});
