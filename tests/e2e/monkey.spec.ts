import fc from 'fast-check';
import { gameKey, SLOTS, waitingKey } from '@/lib/progress/games';
import { peek } from '@/lib/progress/peek';
import { dealAddress } from '@/lib/rules/deal-address';
import { isPositionOf } from '@/lib/rules/dealing';
import { legalMoves } from '@/lib/rules/moves';
import { positionFromText } from '@/lib/rules/position';
import { MAIN_IDS, VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { languages } from '@/scripts/messages/catalogues.js';
import { dragBetween, expect, findPile, readDeal, readPiles, test } from './support';
import { setSettings, tableReady } from './support/table';

// For a long run: MONKEY_STEPS=5000 MONKEY_SEED=2 npx playwright test monkey
const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const KEYS = [
  ...'abcdefghijklmswwsssxxxuuyytrnv?',
  'Enter',
  'Space',
  'Escape',
  'Tab',
  'ArrowLeft',
  'ArrowDown',
  'Shift+A',
];
const ADDRESSES = [...VARIANT_IDS, ...MAIN_IDS.flatMap((game) => [`${game}/quick`, `${game}/lessons`])];
const SIZES = [
  [360, 600],
  [683, 340],
  [900, 900],
  [1366, 680],
];
/** These would take the monkey out of the page, or to a server. */
const CONTROLS =
  ':is(button, input[type=radio], input[type=checkbox]):not(.handle, :disabled, [aria-labelledby$=browser], :text-matches("Export|Import|Connect|Copy|most visited|Make a code|Pair"), :has-text("new tab page"))';

const sorted = (piles) =>
  Object.fromEntries(
    Object.entries(piles).map(([pile, cards]) => [pile, pile === 'x' ? cards.toSorted() : cards]),
  );

/** Every stored position of the deal that a tab shows. A won game and its replay can both be stored. */
function storedPositions(stored, address) {
  return SLOTS.flatMap((slot) => [stored[waitingKey(slot)]?.game, stored[gameKey(slot)]?.game])
    .filter((game) => game && dealAddress(game) === address)
    .map((game) => ({ variant: VARIANTS[game.variant], position: positionFromText(game.position) }));
}

async function expectAgreement(app, tab) {
  for (const key of ['Escape', 'Escape']) await tab.keyboard.press(key);
  await expect
    .poll(async () => {
      const [address, shown, stored] = [await readDeal(tab), await readPiles(tab), await app.local.read()];
      const left = Number(
        (await tab.locator('[data-pile=s] .label').allTextContents())[0]?.replace(/\D/g, '') ?? 0,
      );
      const agrees = storedPositions(stored, address).some(({ variant, position }) => {
        const faceUp = sorted('s' in position ? { ...position, s: [] } : position);
        const same = Object.entries(sorted(shown)).every(
          ([pile, cards]) => String(cards) === String(faceUp[pile]),
        );
        return same && isPositionOf(variant, position);
      });
      return { agrees, cards: Object.values(shown).flat().length + left };
    })
    .toEqual({ agrees: true, cards: 52 });
}

test('a monkey on three tabs and the popup breaks nothing', async ({ launchChromium }) => {
  test.setTimeout(120_000 + STEPS * 1000);
  const app = await launchChromium({ reducedMotion: 'no-preference' });
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: STEPS * 8 });
  const roll = (sides: number) => rolls.pop()! % sides;
  const pick = (options) => options[roll(options.length)];
  // The page's own dice choose its deals, so they are seeded too.
  await app.context.addInitScript((seed) => {
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  }, SEED + 1000);
  const tabs = [await app.newTab(), await app.newTab(), await app.newTab()];
  const popup = await app.openPopup();
  const spot = (tab) => [roll(tab.viewportSize().width), 80 + roll(tab.viewportSize().height - 80)];
  const isBare = async (tab) =>
    (await tab.locator('dialog, [data-deal]').count()) === 1 && (await readDeal(tab));

  const press = async (tab, selector) => {
    const index = roll(1000);
    await tab.locator(selector).evaluateAll((all, n) => all[n % all.length]?.click(), index);
  };
  const legalDrag = async (tab) => {
    const [found] = storedPositions(await app.local.read(), await isBare(tab));
    const moves = found ? legalMoves(found.variant, found.position) : [];
    if (moves.length === 0) return;
    // An earlier deed may still be bringing another game to the table, one that has no such pile.
    const ends = await Promise.all([...pick(moves)].map((pile) => findPile(tab, pile)));
    if (ends.every(Boolean)) await dragBetween(tab, ends);
  };
  const wildDrag = async (tab) => {
    await tab.mouse.move(...spot(tab));
    await tab.mouse.down();
    await tab.mouse.move(...spot(tab));
    if (roll(3) === 0) await tab.keyboard.press(pick(KEYS));
    await tab.mouse.up();
  };
  // It comes back to English, in which it knows the controls to keep away from.
  const abroad = async (tab) => {
    for (const language of [pick(languages()), 'en']) {
      await setSettings(app, { language });
      await expect(tab.locator('html')).toHaveAttribute('lang', language);
      await tab.keyboard.press(pick(KEYS));
    }
  };
  const deeds = [
    [1, abroad],
    [1, (tab) => tab.evaluate((game) => (location.hash = game), pick(ADDRESSES))],
    [10, legalDrag],
    [3, wildDrag],
    [
      6,
      (tab) =>
        tab.mouse.click(...spot(tab), { button: pick(['left', 'left', 'right']), clickCount: 1 + roll(2) }),
    ],
    [10, (tab) => tab.keyboard.press(pick(KEYS))],
    [4, async (tab) => press(tab, `${(await tab.locator('dialog').count()) ? 'dialog ' : ''}${CONTROLS}`)],
    [2, (tab) => tab.keyboard.press('Escape')],
    [1, () => press(popup, 'input:not([aria-labelledby$=browser])')],
    [1, (tab) => (([width, height]) => tab.setViewportSize({ width, height }))(pick(SIZES))],
    [1, (tab) => tab.reload().then(() => tab.locator('header').waitFor({ state: 'attached' }))],
  ].flatMap(([weight, deed]) => Array.from({ length: weight }, () => deed));

  let tab = tabs[0];
  for (let step = 1; step <= STEPS; step++) {
    if (step === 1 || roll(10) === 0) await (tab = pick(tabs)).bringToFront();
    await pick(deeds)(tab);
    if (step % 50 > 0) continue;
    for (const each of tabs) {
      await each.locator('header > .primary').evaluateAll(([cover]) => cover?.click());
      await expectAgreement(app, each);
    }
  }
  await tableReady(tab);
  const stored = await app.local.read();
  expect(peek(stored).showing).toBeDefined();
  expect(Object.keys(stored).filter((key) => key.includes('damaged'))).toEqual([]);
});
