import { browser } from './browser';

const PERMISSION = { permissions: ['topSites' as const] };

/** Firefox can give the tiles of its own new tab. Chromium takes no options. */
const read = (): ReturnType<typeof browser.topSites.get> =>
  import.meta.env.FIREFOX ? browser.topSites.get({ newtab: true }) : browser.topSites.get();

/** Asks leave to read the most visited sites, and gives it back at once. Must be called inside a click. */
export async function mostVisited(): Promise<{ name: string; address: string }[] | 'refused'> {
  if (!(await browser.permissions.request(PERMISSION))) return 'refused';
  try {
    return (await read()).map(({ title, url }) => ({ name: title ?? '', address: url }));
  } finally {
    await browser.permissions.remove(PERMISSION);
  }
}
