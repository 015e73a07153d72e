import { isLegal } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { positionAfter, words } from '@/tests/cases';
import { expect, expectPosition, inPage, playLine, readDeal, test } from './support';
import { press, textOf } from './support/in-firefox';
import { shortWinOf } from './support/table';

const DEAL = shortWinOf('four-leaf-clovers');
const ADDRESS = `${DEAL.game}/${DEAL.deal}`;
const WIN = words(DEAL.moves);

test('Firefox: a game is set up in the popup, resumed after a restart, and won by dragging', async ({
  launchFirefox,
}) => {
  const firefox = await launchFirefox();
  const opening = WIN.slice(0, 10);
  const halfWay = positionAfter({ ...DEAL, moves: opening.join(' ') });

  const popup = await firefox.openPopup();
  await press(popup, 'Off');
  await press(popup, 'Auto-finish');
  await expect.poll(firefox.local.read).toMatchObject({
    'v2/setting/autoMove': { value: 'off' },
    'v2/setting/autoFinish': { value: false },
  });

  await playLine(await firefox.openDeal(ADDRESS), opening);
  // Out of sight, a page draws nothing. It catches up when it is shown.
  expect(await textOf(popup)).not.toContain('10 moves');
  await popup.bringToFront();
  await expect.poll(() => textOf(popup)).toContain(`${halfWay.x.length}/52 cards · 10 moves`);

  await firefox.close();
  await firefox.launch();
  const board = await firefox.newTab();
  expect(await readDeal(board)).toBe(ADDRESS);
  await expectPosition(board, halfWay);

  await playLine(board, WIN.slice(opening.length));
  await expect.poll(() => textOf(board)).toContain('Your first win!');
  const after = await firefox.openPopup();
  await expect.poll(() => textOf(after)).toContain('Won 1 of 1');
});

test('Firefox: the coach gives a hint, the popup finds the board, and most visited sites are read once', async ({
  launchFirefox,
}) => {
  const firefox = await launchFirefox();
  const deal = { game: 'four-seasons', deal: 617 } as const;
  const board = await firefox.openDeal(`${deal.game}/${deal.deal}`);

  await press(board, 'Hint');
  const hint = () =>
    inPage(board, () =>
      ['from', 'to']
        .map((end) =>
          document.querySelector(`[data-hint="${end}"]`)?.closest('[data-pile]')?.getAttribute('data-pile'),
        )
        .join(''),
    );
  await expect.poll(hint).toHaveLength(2);
  expect(isLegal(VARIANTS[deal.game], positionAfter(deal), await hint())).toBe(true);
  await press(board, 'Play it');
  await press(board, 'Four Leaf Clovers');
  await expect.poll(() => readDeal(board)).toMatch(/^four-leaf-clovers\//);

  const popup = await firefox.openPopup();
  const isInFront = () => board.evaluate('browser.tabs.getCurrent().then((tab) => tab.active)');
  expect(await isInFront()).toBe(false);
  await press(popup, 'Resume');
  await expect.poll(isInFront).toBe(true);
  await expect.poll(() => readDeal(board)).toMatch(/^four-seasons\//);

  await press(board, 'Menu');
  expect(await textOf(board)).not.toContain('new tab page');
  await press(board, 'Links to sites');
  await press(board, 'Add my most visited sites');
  await expect.poll(() => textOf(board)).toMatch(/Choose the sites to add|no other sites to suggest/);
  expect(await board.evaluate('browser.permissions.contains({ permissions: ["topSites"] })')).toBe(false);
});

test('Firefox: the table and the popup work with web storage turned off', async ({ launchFirefox }) => {
  const firefox = await launchFirefox({ 'dom.storage.enabled': false });
  const board = await firefox.openDeal('four-seasons/617');
  expect(await board.evaluate('localStorage')).toBeNull();
  await playLine(board, 'sw');
  await press(board, 'Hint');
  await expect.poll(() => textOf(board)).toContain('Play it');
  expect(await readDeal(await firefox.newTab())).toBe('four-seasons/617');
  const popup = await firefox.openPopup();
  await expect.poll(() => textOf(popup)).toContain('Resume');
});
