import { expect, onTestFinished, test } from 'vitest';
import { SafeTip } from '@/lib/page/safe-tip.svelte';
import { send } from '@/tests/progress/devices';
import { Browser, rest, tabAfter } from './support.svelte';

/** The 3 of clubs fits at the deal, and is not safe. */
const DEAL = { game: 'four-seasons', deal: 2 } as const;
const isUp = ({ table }) => table.position.x.includes('3C');

test('a change of auto-move applies to the position in front of the player, as a turn of its own', async () => {
  const tab = await tabAfter({ ...DEAL, moves: 'sw' });
  const before = tab.table.position;
  tab.hand.run('autoMoveAlways');
  await rest();
  expect([isUp(tab), tab.table.settings.autoMove]).toEqual([true, 'always']);
  tab.hand.run('undo');
  await rest();
  expect(tab.table.position).toEqual(before);
});

test('so does one from the popup, and it does not begin an untouched deal', async () => {
  const tab = await tabAfter(DEAL);
  await (await tab.browser.open()).set('autoMove', 'always');
  await rest();
  expect([isUp(tab), tab.table.game.started]).toEqual([true, false]);
});

test('one that comes by sync moves no card', async () => {
  const [tab, elsewhere] = [await tabAfter({ ...DEAL, moves: 'sw' }), new Browser(2)];
  elsewhere.time += 1000;
  await (await elsewhere.open()).set('autoMove', 'always');
  await send(elsewhere, tab.browser);
  await rest();
  expect([isUp(tab), tab.table.settings.autoMove]).toEqual([false, 'always']);
});

test('the key goes between Safe and Off, never through Always', async () => {
  const { table, hand } = await tabAfter(DEAL);
  const modes = [];
  for (let n = 0; n < 3; n++) {
    hand.run('autoMove');
    modes.push(table.settings.autoMove);
  }
  expect(modes).toEqual(['safe', 'off', 'safe']);
});

test('a card that Safe leaves is marked, and the reason is told until the next move', async () => {
  const { table, play } = await tabAfter(DEAL);
  let tip: SafeTip;
  onTestFinished($effect.root(() => void (tip = new SafeTip(table, () => true))));
  expect(tip.left).toEqual([]);
  await table.store.set('autoMove', 'safe');
  await rest();
  expect(tip.untold).toMatchObject({ card: '3C', pile: 'd' });
  await play('sw');
  expect([tip.left.map(({ card }) => card), tip.untold]).toEqual([['3C'], undefined]);
});
