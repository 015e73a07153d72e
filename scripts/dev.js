// npm run dev: serves the extension with hot reload, and opens it in a Chromium with a profile of its own.
import { join } from 'node:path';
import { createServer } from 'wxt';
import { DOWNLOADS } from '#setup/programs.js';
import { buildOf, HAS_DISPLAY, main } from '#setup/project.js';
import { chooseBrowser } from './start/choose.js';
import { openBoard } from './start/open.js';

const BUILD = `${buildOf('chromium')}-dev`;

await main(async () => {
  const server = await createServer({ webExt: { disabled: true } });
  await server.start();
  if (!HAS_DISPLAY) {
    console.log(`There is no display, so no browser was opened. Load ${BUILD} as an unpacked extension.`);
    return;
  }
  const { driver, show } = await openBoard(chooseBrowser('chromium'), join(DOWNLOADS, 'dev-profile'), BUILD);
  // A change to the first frame or the background takes a reload, and WXT's own would leave no table open.
  server.reloadExtension = () => void show().catch(console.error);
  driver.on('disconnected', () => void server.stop().then(() => process.exit()));
});
