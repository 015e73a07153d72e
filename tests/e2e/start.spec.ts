import puppeteer from 'puppeteer-core';
import { requireProgram } from '#setup/install-programs.js';
import { buildOf } from '#setup/project.js';
import { chromiumOptions, showInChromium } from '@/scripts/start/open.js';
import { boardShown, expect, test } from './support';
import { ALONE } from './support/chromium';

const HOST = 'http://127.0.0.1/*';

test('a host that was allowed under npm start is still allowed at the next launches', async ({
  newFolder,
}) => {
  const [profile, build] = [newFolder(), buildOf('chromium')];
  const options = chromiumOptions(profile, build);
  for (const launch of [1, 2, 3]) {
    const driver = await puppeteer.launch({
      ...options,
      args: ['--headless', ...ALONE, ...options.args],
      executablePath: requireProgram('chromium'),
    });
    try {
      await showInChromium(driver, build);
      const [page] = await driver.pages();
      await boardShown(page);
      if (launch === 1) {
        const id = await page.evaluate('chrome.runtime.id');
        const extensions = await driver.newPage();
        await extensions.goto('chrome://extensions');
        await extensions.evaluate(`chrome.developerPrivate.addHostPermission('${id}', '${HOST}')`);
        await page.bringToFront();
        await page.evaluate(`chrome.permissions.request({ origins: ['${HOST}'] })`);
      }
      const isAllowed = await page.evaluate(`chrome.permissions.contains({ origins: ['${HOST}'] })`);
      expect(isAllowed, `at launch ${launch}`).toBe(true);
    } finally {
      await driver.close();
    }
  }
});
