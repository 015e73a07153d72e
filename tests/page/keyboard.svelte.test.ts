import { expect, test } from 'vitest';
import { MAIN_IDS } from '@/lib/rules/variants';
import { upTo, winOf } from '@/tests/cases';
import { rest } from '@/tests/table/support.svelte';
import { after, playerAfter } from './player.svelte';

test('the browser keeps its shortcuts', async () => {
  const { key } = await playerAfter(after());
  const presses = [
    key('l', { ctrlKey: true }),
    key('d', { metaKey: true }),
    key('ArrowLeft', { altKey: true }),
    key('Tab'),
    key('s'),
  ];
  expect(presses.map((press) => press.defaultPrevented)).toEqual([false, false, false, false, true]);
});

test.each(MAIN_IDS)('a search typed at %s neither restarts nor deals, and is answered', async (game) => {
  const win = winOf(game);
  const { key, note, table, browser } = await playerAfter(upTo(win, 10));
  for (const letter of 'weather in london') key(letter);
  await rest();
  expect(note()).toContain('To search, click the address bar.');
  // A second tab shows what was stored.
  for (const each of [table, (await browser.openTab()).table])
    expect(each.game).toMatchObject({ variant: game, deal: win.deal, replayed: false, assisted: false });
});
