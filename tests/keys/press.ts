// npm run test:keys: presses the key that opens the table, in real windows. A browser without one takes no keys of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { scratchFolder } from '#setup/browser-needs.js';
import { Chromium } from '@/tests/e2e/support/chromium';
import { Firefox } from '@/tests/e2e/support/firefox';

const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
process.env.DISPLAY = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
const xdotool = (...words: string[]) => execFileSync('xdotool', words, { encoding: 'utf8' });
const folder = scratchFolder();
const profile = () => mkdtempSync(join(folder, 'profile-'));

const BROWSERS = {
  chromium: () => new Chromium({ profile: profile(), headless: false }, console.error),
  firefox: () => new Firefox(profile(), console.error, {}, { headless: false }),
};

try {
  for (const [name, make] of Object.entries(BROWSERS)) {
    const browser = await make().launch();
    try {
      const ask = (script: string) => browser.quietPage.evaluate(script);
      const tables = () =>
        ask(
          'chrome.runtime.getContexts({ contextTypes: ["TAB"] }).then((all) => all.filter((each) => each.documentUrl.includes("newtab")).length)',
        );
      const keys = await ask(
        'chrome.commands.getAll().then((all) => all.find(({ name }) => name === "open-table").shortcut)',
      );
      expect(await tables()).toBe(0);
      xdotool('search', '--sync', '--onlyvisible', '--class', name, 'windowfocus', '--sync');
      xdotool('key', keys.toLowerCase());
      await expect.poll(tables, { timeout: 15_000 }).toBe(1);
      console.log(`✓ ${keys} opens the table in ${name}`);
    } finally {
      await browser.close();
    }
  }
} finally {
  screen.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
