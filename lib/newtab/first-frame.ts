import { layOut } from '@/lib/board/layout';
import { sceneOf } from '@/lib/board/scene';
import { earlyRead } from '@/lib/platform/early-read';
import { peek, PEEK_KEYS } from '@/lib/progress/store/peek';
import { VARIANTS } from '@/lib/rules/variants';
import { applyAppearance, applyRememberedAppearance, makeRoomForIntroduction } from '@/lib/view/appearance';
import { draw } from '@/lib/view/draw';
import { keepEarlyInput } from '@/lib/view/early-input';

// This is all that runs before cards show. Every import here is paid for on every new tab.

/** A tab that is hidden before its first frame reports no paint. */
const PAINT_OVERDUE_MS = 250;

/** Returns whether it drew. With nothing dealt, a covered table or an address to open, the full page decides. */
function drawStoredGame(stored: Record<string, unknown>): boolean {
  const { settings, showing } = peek(stored);
  applyAppearance(settings);
  if (!showing || settings.covered || location.hash) return false;
  makeRoomForIntroduction(!settings.introduced.includes(showing.variant));
  const board = document.getElementById('board')!;
  const variant = VARIANTS[showing.variant];
  const layout = layOut(variant, { width: board.clientWidth, height: board.clientHeight }, settings.layout);
  draw(board, sceneOf(variant, showing.position, layout));
  board.dataset.deal = `${showing.variant}/${showing.deal}`;
  keepEarlyInput(board);
  return true;
}

/** The build parks the full page's script and styles in a template, where the browser does not fetch them. */
function loadFullPage(): void {
  const parked = document.querySelector<HTMLTemplateElement>('#full-page');
  if (parked) parked.replaceWith(document.importNode(parked.content, true));
}

/** Loading any sooner takes processor time from the frame that the player is waiting for. */
const painted = (): Promise<unknown> =>
  new Promise((resolve) => {
    new PerformanceObserver(() => {
      if (performance.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
    }).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, PAINT_OVERDUE_MS);
  });

export async function showFirstFrame(): Promise<void> {
  const reading = earlyRead(PEEK_KEYS);
  applyRememberedAppearance();
  const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const drew = await Promise.all([reading, parsed])
    .then(([stored]) => drawStoredGame(stored))
    // The full page reads again, and reports what is wrong.
    .catch(() => false);
  if (drew && !document.hidden) await painted();
  loadFullPage();
}
