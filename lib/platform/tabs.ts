import { browser } from './browser';

/** The name in the manifest of the key that opens the table. */
const TABLE_COMMAND = 'open-table';

/** The browser knows its pages even while they are loading, busy or frozen, so none has to answer. */
async function nearestBoard(page: string): Promise<{ id?: number; windowId?: number } | undefined> {
  const [contexts, all, here] = await Promise.all([
    browser.runtime.getContexts({ contextTypes: ['TAB'] }),
    browser.tabs.query({}),
    browser.tabs.query({ lastFocusedWindow: true }),
  ]);
  const boards = contexts
    .filter(({ documentUrl }) => documentUrl?.startsWith(page))
    .map(({ tabId }) => tabId);
  return [here, all]
    .flatMap((tabs) => tabs.toSorted((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0)))
    .find(({ id }) => boards.includes(id!));
}

/** Brings one open new tab to the front at an address (given without its `#`), or opens one there. */
export async function showTab(address: string): Promise<void> {
  const page = browser.runtime.getURL('/newtab.html');
  const url = `${page}#${address}`;
  const board = await nearestBoard(page);
  if (!board) {
    await browser.tabs.create({ url });
    return;
  }
  // Both at once, because the popup closes as soon as either is done.
  await Promise.all([
    browser.tabs.update(board.id, { url, active: true }),
    browser.windows.update(board.windowId!, { focused: true }),
  ]);
}

export function onTableKey(listener: () => void): void {
  browser.commands.onCommand.addListener((name) => name === TABLE_COMMAND && listener());
}

/** The keys that open the table, as the browser writes them. Empty if the player or another extension took them. */
export const tableKey = async (): Promise<string> =>
  (await browser.commands.getAll()).find(({ name }) => name === TABLE_COMMAND)?.shortcut ?? '';

export const isPinned = async (): Promise<boolean> =>
  (await browser.action.getUserSettings()).isOnToolbar ?? false;
