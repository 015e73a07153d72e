import { gradeOf } from '@/lib/deals/pick';
import { addResult } from '@/lib/progress';
import { transact } from '@/lib/progress/exchange';
import { solve } from '@/lib/solver/solve';
import { positionAfter } from '@/tests/cases';
import { Profile } from '@/tests/progress/support';
import { expect, test } from './support';
import { button, openLine, WON } from './support/table';

const GAME = 'four-leaf-clovers';

test('Medium is offered at the fifth unaided win on Easy, and only then', async ({ app }) => {
  const past = new Profile();
  await transact(past, (records) => {
    for (const game of [1, 2, 3, 4]) {
      const result = {
        game,
        deal: 0,
        group: 'easy',
        won: true,
        helped: game === 4,
        replayed: false,
        again: false,
        seconds: 60,
        moves: 80,
      };
      addResult(records, GAME, result, { now: past.time + game, random: 0.5 });
    }
  });
  await app.local.write(past.storage.items);
  const deals = Array.from({ length: 100 }, (_, n) => n + 1).filter((deal) => gradeOf(GAME, deal) === 'easy');
  const offer = (page) => button(page, 'Too easy? Try Medium');
  async function win(deal: number) {
    const { moves } = solve(GAME, positionAfter({ game: GAME, deal }), { positions: 100_000 });
    const page = await openLine(app, { game: GAME, deal, moves: moves.join(' ') });
    await expect(page.getByRole('heading', { name: WON })).toBeVisible();
    return page;
  }

  const fourth = await win(deals[0]);
  await expect(offer(fourth)).toHaveCount(0);
  await fourth.close();
  const fifth = await win(deals[1]);
  await offer(fifth).click();
  await expect(fifth.getByRole('button', { name: 'choose a deal' })).toContainText('Medium');
  await fifth.getByRole('button', { name: 'choose a deal' }).click();
  await fifth.getByRole('radio', { name: 'Easy' }).check();
  await fifth.close();
  await expect(offer(await win(deals[2]))).toHaveCount(0);
});
