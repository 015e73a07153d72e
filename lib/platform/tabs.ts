import { browser } from './browser';
import { onMessage, sendMessage } from './protocol';

/** How long a tab that is out of sight lets one in sight answer first. */
const DEFERENCE_MS = 50;
/** A frozen tab never answers. */
const PATIENCE_MS = 1500;

const after = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

const ifAnswered = <Answer>(answer: Promise<Answer>): Promise<Answer | undefined> =>
  Promise.race([answer.catch(() => undefined), after(PATIENCE_MS)]);

/** Brings one open new tab to the front and hands it an address (given without its `#`), or opens one there. */
export async function showTab(address = ''): Promise<void> {
  const tabId = await ifAnswered(sendMessage('findTab'));
  // The popup closes as soon as another tab comes forward, so that tab does the rest itself.
  if (tabId !== undefined && (await ifAnswered(sendMessage('showTab', address, tabId)))) return;
  await browser.tabs.create({ url: browser.runtime.getURL(`/newtab.html${address && `#${address}`}`) });
}

/** Makes this a tab that `showTab` can find. */
export function onShowTab(listener: (address: string) => void): void {
  const ownId = async (): Promise<number | undefined> => (await browser.tabs.getCurrent())?.id;

  onMessage('findTab', async () => {
    if (document.hidden) await after(DEFERENCE_MS);
    return ownId();
  });

  onMessage('showTab', async ({ data: address }) => {
    listener(address);
    const { windowId } = await browser.tabs.update(await ownId(), { active: true });
    await browser.windows.update(windowId!, { focused: true });
    return true as const;
  });
}
