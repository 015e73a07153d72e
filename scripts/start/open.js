// A browser that is driven can be given an unpacked extension, which no flag does for Firefox or branded Chrome.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { NO_RELAUNCH } from '#setup/browser-needs.js';
import { buildOf, IS_ROOT, Problem, readJson } from '#setup/project.js';

/** @typedef {import('puppeteer-core').Browser} Driver */

/** Firefox keeps a page's storage under this address, so it must stay the same from run to run. */
const UUID = '0f0f0f0f-4444-4444-8444-f0f0f0f0f0f0';
export const FIREFOX_ORIGIN = `moz-extension://${UUID}`;

/** @type {() => import('puppeteer-core').LaunchOptions} */
export function firefoxOptions() {
  const manifest = /** @type {{ browser_specific_settings: { gecko: { id: string } } }} */ (
    readJson(join(buildOf('firefox'), 'manifest.json'))
  );
  return {
    browser: 'firefox',
    args: ['--remote-allow-system-access', '--allow-downgrade'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: UUID,
      }),
      // An unsigned add-on is removed when the browser quits, and its data would go with it.
      'extensions.webextensions.keepStorageOnUninstall': true,
      'extensions.webextensions.keepUuidOnUninstall': true,
    },
  };
}

/** @type {(profile: string, build: string) => import('puppeteer-core').LaunchOptions} */
export const chromiumOptions = (profile, build) => ({
  pipe: true,
  ignoreDefaultArgs: true,
  args: [
    `--user-data-dir=${profile}`,
    `--load-extension=${build}`,
    '--enable-unsafe-extension-debugging',
    ...NO_RELAUNCH,
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-background-networking',
    '--disable-component-update',
    '--hide-crash-restore-bubble',
    // Chromium refuses to start as root with its sandbox on.
    ...(IS_ROOT ? ['--no-sandbox'] : []),
    'about:blank',
  ],
});

/**
 * The browser forgets an extension that came through DevTools, and the hosts that the player allowed it. Reloaded in
 * developer mode, it is kept like any unpacked one.
 * @type {(page: import('puppeteer-core').Page, id: string) => Promise<void>}
 */
async function keepInstalled(page, id) {
  await page.goto('chrome://extensions');
  await page.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
  // With this option it answers only once the extension has loaded again.
  await page.evaluate(`chrome.developerPrivate.reload('${id}', { populateErrorForUnpacked: true })`);
}

/** @type {(driver: Driver, build: string) => Promise<void>} */
export async function showInChromium(driver, build) {
  // Loading again also replaces a background that the profile has kept from an older build.
  const id = await driver.installExtension(build).catch((/** @type {unknown} */ error) => {
    // Versions too old for this command still honour the flag.
    if (!/wasn't found|not available/.test(String(error))) throw error;
  });
  const page = (await driver.pages()).at(0) ?? (await driver.newPage());
  if (id) await keepInstalled(page, id);
  await page.goto('chrome://newtab');
}

/** @type {(driver: Driver, build: string) => Promise<void>} */
async function showInFirefox(driver, build) {
  await driver.installExtension(build);
  const [page] = await driver.pages();
  // Firefox loads an add-on's page but never reports it, so `goto` does not end.
  page.goto(`${FIREFOX_ORIGIN}/newtab.html`, { timeout: 0 }).catch(() => undefined);
}

/**
 * Opens a browser on the board. The process then lives for as long as the browser does. `show` loads the build
 * afresh.
 * @type {(browser: import('./choose.js').Browser, profile: string, build?: string) => Promise<{ driver: Driver, show: () => Promise<void> }>}
 */
export async function openBoard({ family, executable }, profile, build = buildOf(family)) {
  /** @type {Driver | undefined} */
  let driver;
  try {
    mkdirSync(profile, { recursive: true });
    driver = await puppeteer.launch({
      ...(family === 'firefox' ? firefoxOptions() : chromiumOptions(profile, build)),
      executablePath: executable,
      userDataDir: profile,
      headless: false,
      defaultViewport: null,
      networkEnabled: false,
      // Puppeteer would kill the browser, where closing it lets it save.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    /** @type {Promise<void> | undefined} */
    let closing;
    // One Ctrl+C arrives twice: from the terminal, and passed on by npm.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => void (closing ??= driver?.close()));
    const show = (family === 'firefox' ? showInFirefox : showInChromium).bind(null, driver, build);
    await show();
    return { driver, show };
  } catch (error) {
    await driver?.close();
    throw new Problem(
      `${executable} did not open Fourfold. If it is open already, use that window; otherwise check the display.\n${String(error)}`,
    );
  }
}
