import { browser } from './browser';

// Without the `tabs` permission no tab's address can be seen, so boards answer for themselves.
type Message = { type: 'find-board' } | { type: 'show-board'; tabId: number; hash: string };

/** How long a board that is out of sight lets one in sight answer first. */
const DEFERENCE_MS = 50;
/** A frozen tab never answers. */
const PATIENCE_MS = 1500;

const after = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

const send = (message: Message): Promise<unknown> =>
  Promise.race([browser.runtime.sendMessage(message).catch(() => undefined), after(PATIENCE_MS)]);

/** Brings one open board to the front and hands it `hash` (given without its `#`), or opens a board there. */
export async function showTab(hash = ''): Promise<void> {
  const tabId = await send({ type: 'find-board' });
  // The popup closes as soon as another tab comes forward, so the board does the rest itself.
  if (typeof tabId === 'number' && (await send({ type: 'show-board', tabId, hash }))) return;
  await browser.tabs.create({ url: browser.runtime.getURL(`/newtab.html${hash && `#${hash}`}`) });
}

/** Makes this page a board that `showTab` can find. */
export function onShowTab(listener: (hash: string) => void): void {
  let tabId: number | undefined;

  async function identify(): Promise<number | undefined> {
    if (document.hidden) await after(DEFERENCE_MS);
    tabId = (await browser.tabs.getCurrent())?.id;
    return tabId;
  }

  async function comeForward(hash: string): Promise<true> {
    listener(hash);
    const { windowId } = await browser.tabs.update(tabId, { active: true });
    await browser.windows.update(windowId!, { focused: true });
    return true;
  }

  browser.runtime.onMessage.addListener((received: unknown) => {
    const message = received as Message;
    if (message.type === 'find-board') return identify();
    return message.type === 'show-board' && message.tabId === tabId ? comeForward(message.hash) : undefined;
  });
}
