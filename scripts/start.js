#!/usr/bin/env node
// `npm start` in a checkout, and the `fourfold` command of the installed package, which comes built.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from '#setup/build.js';
import { buildOf, HAS_DISPLAY, main, Problem, ROOT } from '#setup/project.js';
import { chooseBrowser, profileFor } from './start/choose.js';

const HELP = `Usage: fourfold [--browser NAME] [--profile FOLDER]
       npm start -- [--browser NAME] [--profile FOLDER]

Opens Fourfold in a browser, with a profile of its own that keeps your progress.

  --browser NAME    chromium, chrome, edge, firefox, or a browser's command or path.
                    By default, the first of those that is installed.
  --profile FOLDER  Keep the profile in this folder.
  --help            Show this.

FOURFOLD_CHROMIUM and FOURFOLD_FIREFOX name browsers that are in unusual places.`;

/** @type {() => { browser?: string, profile?: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        browser: { type: 'string' },
        profile: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    throw new Problem(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}

await main(async () => {
  const options = readOptions();
  if (options.help) {
    console.log(HELP);
    return;
  }
  if (existsSync(join(ROOT, 'wxt.config.ts'))) build();

  // A mistyped name is worth reporting anywhere, but a browser is not worth installing without a display.
  const named = options.browser === undefined ? undefined : chooseBrowser(options.browser);
  if (!HAS_DISPLAY) {
    console.log(`There is no display, so no browser was opened. The extension is built:
  Chrome and Edge  ${buildOf('chromium')}
  Firefox          ${buildOf('firefox')}`);
    return;
  }

  const browser = named ?? chooseBrowser();
  const profile = options.profile
    ? resolve(process.env.INIT_CWD ?? '', options.profile)
    : profileFor(browser);
  // Imported late, because it needs the packages that the build installs.
  const { openBoard } = await import('./start/open.js');
  await openBoard(browser, profile);
  console.log(`Fourfold is open in ${browser.executable}. Progress is kept in ${profile}.`);
  console.log('Close the browser, or press Ctrl+C, to stop.');
});
