// The fixtures of the browser tests. Whatever a test starts through them is stopped or wiped after it.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { scratchFolder } from '#setup/browser-needs.js';
import type { Chromium, ChromiumOptions } from './chromium';
import { Firefox } from './firefox';
import { startNginx } from './nginx';
import { Pool } from './pool';
import { startRelay, type Relay } from './relay';
import { startWebDav, type WebDav } from './webdav';

export { expect };
export * from './board';
export { extensionId } from './chromium';

interface Fixtures {
  /** The extension in Chromium, with no tab open and nothing stored. */
  app: Chromium;
  /** Options for `app`, as in `test.use({ appOptions: { hasTouch: true } })`. */
  appOptions: Partial<ChromiumOptions>;
  launchChromium: (options?: Partial<ChromiumOptions>) => Promise<Chromium>;
  launchFirefox: (preferences?: object) => Promise<Firefox>;
  serveWebDav: (program?: 'rclone' | 'nginx') => Promise<WebDav>;
  serveRelay: (options?: { signsIn: boolean }) => Promise<Relay>;
  /** Makes an empty folder. */
  newFolder: () => string;
  /** Any console error or uncaught error fails the test, unless it matches a pattern given to `allow`. */
  errors: { report: (message: string) => void; allow: (pattern: RegExp) => void };
}

async function withScratch(body: (folder: string) => Promise<void>) {
  const folder = scratchFolder();
  await body(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

export const test = base.extend<Fixtures, { pool: Pool }>({
  pool: [
    ({}, use) =>
      withScratch(async (folder) => {
        const pool = new Pool(folder);
        await use(pool);
        await pool.close();
      }),
    { scope: 'worker' },
  ],

  appOptions: [{}, { option: true }],

  app: async ({ launchChromium, appOptions }, use) => use(await launchChromium(appOptions)),

  // A browser may be using one of the test's folders, so it asks for `newFolder` in order to end first.
  launchChromium: async ({ pool, errors, newFolder }, use) => {
    void newFolder;
    await use((options = {}) => pool.lend(options, errors.report));
    await pool.takeBack();
  },

  launchFirefox: async ({ newFolder, errors }, use) => {
    const started: Firefox[] = [];
    await use(async (preferences) => {
      const browser = await new Firefox(newFolder(), errors.report, preferences).launch();
      started.push(browser);
      return browser;
    });
    await Promise.all(started.map((browser) => browser.close()));
  },

  serveWebDav: async ({ newFolder }, use) => {
    const started: WebDav[] = [];
    await use(async (program) => {
      const server = await (program === 'nginx' ? startNginx : startWebDav)({ folder: newFolder() });
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.stop()));
  },

  serveRelay: async ({}, use) => {
    const started: Relay[] = [];
    await use(async (options) => started[started.push(await startRelay(options)) - 1]);
    await Promise.all(started.map((relay) => relay.stop()));
  },

  newFolder: ({}, use) => withScratch((scratch) => use(() => mkdtempSync(join(scratch, 'folder-')))),

  errors: async ({}, use) => {
    const reported: string[] = [];
    const allowed: RegExp[] = [];
    await use({ report: (message) => reported.push(message), allow: (pattern) => allowed.push(pattern) });
    const unexpected = reported.filter((message) => !allowed.some((pattern) => pattern.test(message)));
    expect(unexpected, 'errors in the browser').toEqual([]);
  },
});
