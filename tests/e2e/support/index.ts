// The fixtures of the browser tests. Whatever a test starts through them is stopped and removed after it.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { scratchFolder } from '#setup/browser-needs.js';
import { Chromium, type ChromiumOptions } from './chromium';
import { Firefox } from './firefox';
import { startNginx } from './nginx';
import { startWebDav, type WebDav } from './webdav';

export { expect };
export * from './board';
export { extensionId } from './chromium';

interface Fixtures {
  /** The extension in Chromium, on a fresh profile. */
  app: Chromium;
  /** Options for `app`, as in `test.use({ appOptions: { hasTouch: true } })`. */
  appOptions: Partial<ChromiumOptions>;
  launchChromium: (options?: Partial<ChromiumOptions>) => Promise<Chromium>;
  launchFirefox: () => Promise<Firefox>;
  serveWebDav: (program?: 'rclone' | 'nginx') => Promise<WebDav>;
  /** Makes an empty folder. */
  newFolder: () => string;
  /** Any console error or uncaught error fails the test, unless it matches a pattern given to `allow`. */
  errors: { report: (message: string) => void; allow: (pattern: RegExp) => void };
}

export const test = base.extend<Fixtures>({
  appOptions: [{}, { option: true }],

  app: async ({ launchChromium, appOptions }, use) => use(await launchChromium(appOptions)),

  launchChromium: async ({ newFolder, errors }, use) => {
    const started: Chromium[] = [];
    await use(async (options) => {
      const browser = await new Chromium({ profile: newFolder(), ...options }, errors.report).launch();
      started.push(browser);
      return browser;
    });
    await Promise.all(started.map((browser) => browser.close()));
  },

  launchFirefox: async ({ newFolder, errors }, use) => {
    const started: Firefox[] = [];
    await use(async () => {
      const browser = await new Firefox(newFolder(), errors.report).launch();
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

  newFolder: async ({}, use) => {
    const scratch = scratchFolder();
    await use(() => mkdtempSync(join(scratch, 'folder-')));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  },

  errors: async ({}, use) => {
    const reported: string[] = [];
    const allowed: RegExp[] = [];
    await use({ report: (message) => reported.push(message), allow: (pattern) => allowed.push(pattern) });
    const unexpected = reported.filter((message) => !allowed.some((pattern) => pattern.test(message)));
    expect(unexpected, 'errors in the browser').toEqual([]);
  },
});
