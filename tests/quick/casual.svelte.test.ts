import { expect, test } from 'vitest';
import { isFinished } from '@/lib/game/game';
import { movesUsed } from '@/lib/game/par';
import { MAIN_IDS, type MainId } from '@/lib/rules/variants';
import { guesses } from '@/lib/solver/players/guess';
import { playerAt } from '@/tests/page/player.svelte';
import { seeded } from '@/tests/progress/support';
import { Browser, rest } from '@/tests/table/support.svelte';
import { loadAllHands } from './support';

await loadAllHands();

/**
 * How many of thirty tabs, of a dozen gestures each, end in a cleared hand. The player looks no further than the next
 * move, and one time in three does not even take the likeliest. It takes no hint, and deals again when it is far over par.
 */
async function clearedTabs(variant: MainId, seed: number) {
  const [browser, random] = [new Browser(seed), seeded(seed)];
  (await browser.openTab()).dealer.switchTo(variant, true);
  await rest();

  let cleared = 0;
  for (let tabs = 0; tabs < 30; tabs++) {
    const { table, advisor, hand, click } = playerAt(await browser.openTab());
    let aim: string | undefined;
    for (let gestures = 0; gestures < 12 && !isFinished(table.game); gestures++) {
      const moves = guesses(variant, table.position, new Set());
      if (hand.held) click(aim === 'x' ? 'x0' : aim!);
      else if (advisor.prospect.kind === 'lost') await advisor.takeMeBack();
      else if (movesUsed(table.game) > table.game.quick!.par + 4) hand.run('newDeal');
      else {
        const move = moves[random() < 2 / 3 ? 0 : Math.floor(random() * moves.length)];
        aim = move[1];
        click(move[0]);
      }
      await rest();
    }
    cleared += Number(isFinished(table.game));
    table.store.rest();
  }
  return cleared;
}

test.each(MAIN_IDS)('a casual player clears a hand of %s in at least 20 tabs of 30', async (variant) => {
  expect(await clearedTabs(variant, 1)).toBeGreaterThanOrEqual(20);
});
