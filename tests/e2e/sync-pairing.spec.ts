import type { Page } from '@playwright/test';
import { after, beginGame, expectMoves, LINE, openSync, press } from '@/tests/sync/in-browser';
import { expect, expectPosition, playLine, test } from './support';
import { expectNoViolations } from './support/axe';
import * as inFirefox from './support/in-firefox';
import { button, notes, setSettings, tableReady } from './support/table';

/** A write may have to wait for its turn on a relay. */
const PATIENTLY = { timeout: 60_000 };

const section = (page: Page) => page.getByRole('region', { name: 'Pair your browsers' });

async function useRelays(page: Page, lines: string[]) {
  await page.getByText('Relays for pairing').click();
  await page.getByRole('textbox', { name: 'Relays' }).fill(lines.join('\n'));
}

async function makeCode(page: Page, relays: string[]) {
  await openSync(page);
  await useRelays(page, relays);
  await press(page, 'Make a code');
  await expect(section(page)).toContainText('paste this code');
  return (await page.locator('[data-pairing-code]').textContent())!;
}

/** Closes a tab, and waits until every relay has taken a write that began after that. */
async function closeAndSend(page: { close(): Promise<void> }, local) {
  const since = Date.now();
  await page.close();
  const isSent = ({ writes: [last], lastTry, holds }) =>
    last >= since && lastTry >= last && holds !== undefined;
  await expect
    .poll(async () => Object.values((await local.read())['local/v3/pairing'].relays).map(isSent), PATIENTLY)
    .toEqual([true, true]);
}

test('Chromium and Firefox carry a game both ways through relays, after the background has stopped too', async ({
  app,
  launchFirefox,
  serveRelay,
}) => {
  const [firefox, ...relays] = await Promise.all([
    launchFirefox(),
    serveRelay(),
    serveRelay({ signsIn: true }),
  ]);
  const urls = relays.map(({ url }) => url);
  const first = await beginGame(app, 3);
  const code = await makeCode(first, urls);
  await first.close();

  await firefox.local.write({ 'local/v3/relays': urls.join('\n') });
  const joining = await firefox.open(firefox.url('newtab.html#sync'));
  await expect.poll(() => inFirefox.textOf(joining)).toContain('Pairing code');
  await joining.type('form input', code.toLowerCase().replaceAll('-', ' '));
  await inFirefox.press(joining, 'Pair');
  await expect
    .poll(() => inFirefox.textOf(joining))
    .toMatch(/Progress was found[^]*Chrome · [^]*Last heard from[^]*2 of 2 working/);
  await inFirefox.press(joining, 'Close');
  await expectPosition(joining, after(3));

  await app.stopBackground();
  await playLine(joining, LINE.slice(3, 6));
  await expectMoves(firefox.local, 6);
  await closeAndSend(joining, firefox.local);
  const second = await app.newTab();
  await expectPosition(second, after(6));

  await playLine(second, LINE.slice(6, 8));
  await expectMoves(app.local, 8);
  await closeAndSend(second, app.local);
  await firefox.close();
  await firefox.launch();
  const last = await firefox.open(firefox.url('newtab.html#sync'));
  await expectPosition(last, after(8));
  await last.close();
  await expect.poll(() => relays.map((relay) => relay.openSockets())).toEqual([0, 0]);
  expect(JSON.stringify([await app.sync.read(), relays.map(({ heard }) => heard)])).not.toContain(code);
});

test('a code pasted on the table pairs, slips are named, and Unpair forgets it', async ({
  launchChromium,
  serveRelay,
  errors,
}) => {
  errors.allow(/^WebSocket connection to 'ws:\/\/127\.0\.0\.1/);
  const [work, home, relay, down] = await Promise.all([
    launchChromium(),
    launchChromium(),
    serveRelay(),
    serveRelay(),
  ]);
  await down.stop();
  const atWork = await beginGame(work, 2);
  await setSettings(work, { fourColour: true });
  const code = await makeCode(atWork, [relay.url, down.url]);
  await expect(atWork.getByRole('listitem').filter({ hasText: 'Cannot be reached' })).toHaveCount(1);
  await expectNoViolations(atWork, 'a code');

  await home.stopBackground();
  const atHome = await home.newTab();
  await tableReady(atHome);
  const isLoaded = () =>
    home.context
      .serviceWorkers()
      .at(-1)!
      .evaluate(() => 'relayScript' in globalThis);
  await atHome.evaluate(
    (text) => navigator.clipboard.writeText(text),
    code.replace(/^./, (first) => (first === '7' ? '8' : '7')),
  );
  await atHome.keyboard.press('ControlOrMeta+v');
  await expect(button(atHome, 'Pair')).toBeFocused();
  await expect(section(atHome)).toContainText(/volunteers.*Anyone with the code/);
  await useRelays(atHome, ['ws://relay.invalid']);
  await press(atHome, 'Save');
  await expect(atHome.getByRole('alert')).toContainText('is not encrypted');
  await atHome.getByRole('textbox', { name: 'Relays' }).fill(relay.url);
  await press(atHome, 'Pair');
  await expect(section(atHome)).toContainText('typing mistake');
  expect(await isLoaded()).toBe(false);
  await atHome.getByLabel('Pairing code').fill(code);
  await press(atHome, 'Pair');
  await expect(section(atHome)).toContainText('Progress was found');
  expect(await isLoaded()).toBe(true);
  await expectPosition(atHome, after(2));
  await expect(atHome.locator('html')).toHaveAttribute('data-four-colour', 'true');

  await press(atHome, 'New code');
  await press(atHome, 'Make a code');
  await expect(atHome.locator('[data-pairing-code]')).not.toHaveText(code);
  await press(atHome, 'Unpair');
  await expect(button(atHome, 'Make a code')).toBeFocused();
  expect(JSON.stringify(await home.local.read())).not.toMatch(/\w{4}(-\w{4}){6}/);

  await press(atWork, 'Close');
  await expect(notes(atWork)).not.toContainText('relay');
  await (await work.openPopup()).getByRole('link', { name: 'Sync' }).click();
  await expect(atWork.locator('[data-pairing-code]')).toHaveText(code);
});
