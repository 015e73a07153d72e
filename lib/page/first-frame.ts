import { layOut } from '@/lib/board/layout';
import { sceneOf, type Scene } from '@/lib/board/scene';
import { goToBrowserPage } from '@/lib/platform/browser-page';
import { earlyRead } from '@/lib/platform/early-read';
import { webStorage } from '@/lib/platform/web-storage';
import { peek, PEEK_KEYS, type Peek } from '@/lib/progress/peek';
import { dealAddress } from '@/lib/rules/deal-address';
import { VARIANTS } from '@/lib/rules/variants';
import { nearestLanguage } from '@/lib/text/nearest-language';
import { applyAppearance, applyRememberedAppearance, keepRoomForShortcuts, seasonOf } from './appearance';
import { keepEarlyInput } from './early-input';
import { reloadOnce } from './lazy';
import { nextFrame } from './next-frame';
import { expectValley, showValley } from './valley';

// This is all that runs before cards show. Every import here is paid for on every new tab.

type Markup = (scene: Scene, deal: string) => string;

/** Returns whether it drew. With nothing dealt, a covered table or an address to open, the full page decides. */
function drawStoredGame({ settings, showing, hasShortcuts }: Peek, markupOf: Markup): boolean {
  keepRoomForShortcuts(hasShortcuts);
  if (!showing || settings.covered || location.hash) return false;
  const board = document.getElementById('board')!;
  const variant = VARIANTS[showing.variant];
  const layout = layOut(
    variant,
    { width: board.clientWidth, height: board.clientHeight },
    settings,
    showing.start,
  );
  const markup = markupOf(sceneOf(variant, showing.position, layout), dealAddress(showing));
  board.append(...new DOMParser().parseFromString(markup, 'text/html').body.children);
  keepEarlyInput(board);
  return true;
}

/** The build parks the full page's scripts and styles in a template, where the browser does not fetch them. */
function loadFullPage(chosenLanguage = ''): void {
  const parked = document.querySelector<HTMLTemplateElement>('#full-page');
  if (!parked) return;
  addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && reloadOnce(), true);
  const words = [...parked.content.querySelectorAll<HTMLLinkElement>('[hreflang]')];
  const offered = words.map(({ hreflang }) => hreflang);
  const language = nearestLanguage(offered, chosenLanguage, navigator.languages);
  for (const link of words) if (link.hreflang !== language) link.remove();
  parked.replaceWith(document.importNode(parked.content, true));
  // The first use of this is slow, and the page has nothing else to do while the scripts are compiled.
  setTimeout(() => webStorage()?.length);
}

export async function showFirstFrame(markupOf: Markup): Promise<void> {
  const reading = earlyRead(PEEK_KEYS);
  expectValley(seasonOf('calendar', new Date()));
  // The copy is slow to read, and is needed only if a frame comes before the settings do.
  requestAnimationFrame(() => document.documentElement.dataset.season ?? applyRememberedAppearance());
  const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  let drew = false;
  let language: string | undefined;
  try {
    const found = peek(await reading);
    // A tab that was opened at an address has a state, and stays with the game when it is reloaded.
    if (found.settings.browserPage && !location.hash && !history.state) {
      await goToBrowserPage();
      return;
    }
    language = found.settings.language;
    applyAppearance(found.settings);
    // Nothing is drawn without the valley, so that it never arrives behind the cards or the cover.
    await Promise.all([parsed, showValley()]);
    drew = drawStoredGame(found, markupOf);
  } catch {
    // The full page reads again, and reports what is wrong.
    await parsed;
  }
  // Loading any sooner takes processor time from the frame that the player is waiting for.
  if (drew) await nextFrame();
  loadFullPage(language);
}
