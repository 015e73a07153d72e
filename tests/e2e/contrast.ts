// Measures contrast in screenshots, since axe cannot judge what stands on a picture.
import { expect, type Page } from '@playwright/test';

const WORDS = '.on-felt, #board .label';
const SHAPES = '#board :is(.card:not([data-covered]), .ground:not(:has(~ .card)), .ring)';
/** WCAG's least ratios. */
const LEAST = { words: 4.5, shapes: 3 };

/** Runs in the page, on one screenshot as it is, and one without the words and the hint's arrow. */
async function measure([shown, bare, wordSelector, shapeSelector]: string[]) {
  const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) =>
    0.2126 * linear(r / 255) + 0.7152 * linear(g / 255) + 0.0722 * linear(b / 255);
  const ratio = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
  const canvas = (width: number, height: number) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  async function pixelsOf(png: string) {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const context = canvas(picture.width, picture.height);
    context.drawImage(picture, 0, 0);
    const { data, width } = context.getImageData(0, 0, picture.width, picture.height);
    return (x: number, y: number) => {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...data.subarray(at, at + 3)];
    };
  }
  const [seen, behind] = await Promise.all([shown, bare].map(pixelsOf));
  const steps = (from: number, to: number, step = 1) =>
    Array.from({ length: Math.floor((to - from) / step) }, (_, n) => from + n * step);
  /** The worst, but for a star or a snowflake. */
  const nearlyWorst = (ratios: number[]) => ratios.sort((a, b) => a - b)[Math.floor(ratios.length * 0.02)];

  const words = [...document.querySelectorAll(`:is(${wordSelector}), :is(${wordSelector}) *`)]
    .filter((element) => element.checkVisibility() && !element.closest(':disabled, .unseen'))
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
    .map((text) => {
      const range = new Range();
      range.selectNode(text);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const ink = canvas(1, 1);
      ink.fillStyle = getComputedStyle(text.parentElement!).color;
      ink.fillRect(0, 0, 1, 1);
      const [r, g, b, alpha] = ink.getImageData(0, 0, 1, 1).data;
      const inset = (bottom - top) * 0.25;
      const spots = steps(left, right).flatMap((x) => steps(top + inset, bottom - inset).map((y) => [x, y]));
      const stated = spots.map(([x, y]) => {
        const back = behind(x, y);
        const front = [r, g, b].map((value, n) => back[n] + ((value - back[n]) * alpha) / 255);
        return ratio(luminance(front), luminance(back));
      });
      // A browser may draw another colour than the stated one. Thin strokes reach only part of their colour.
      const drawn = Math.max(...spots.map(([x, y]) => ratio(luminance(seen(x, y)), luminance(behind(x, y)))));
      return { name: text.textContent, ratio: Math.min(nearlyWorst(stated), drawn * 1.3) };
    });

  // At each point of the left and right edges, something within a few pixels must stand out from the rest.
  const shapes = [...document.querySelectorAll(shapeSelector)].map((element) => {
    const { left, right, top, height } = element.getBoundingClientRect();
    const across = [left, right].flatMap((edge) =>
      steps(top + height * 0.15, top + height * 0.85, 3).map((y) => {
        // A foundation's frame and a hint's ring stand a little way out.
        const reach = element.matches(':is([data-pile=x], [data-hint]) *') ? height * 0.04 + 3 : 3;
        const row = steps(edge - reach, edge + reach).map((x) => luminance(behind(x, y)));
        return ratio(Math.max(...row), Math.min(...row));
      }),
    );
    const place = element.closest<HTMLElement>('.place')!.dataset.place;
    return { name: `${element.classList[0]} at ${place}`, ratio: nearlyWorst(across) };
  });
  return { words, shapes };
}

export async function expectContrast(page: Page, scene: string) {
  const shoot = async () => (await page.screenshot({ caret: 'initial' })).toString('base64');
  const shown = await shoot();
  const hiding = await page.addStyleTag({
    content: '* { -webkit-text-fill-color: #0000 } .arrow { display: none }',
  });
  const bare = await shoot();
  await hiding.evaluate((style: Element) => style.remove());
  const found = await page.evaluate(measure, [shown, bare, WORDS, SHAPES]);
  expect(found.words.length, scene).toBeGreaterThan(3);
  for (const kind of ['words', 'shapes'] as const)
    expect
      .soft(
        found[kind].filter(({ ratio }) => !(ratio >= LEAST[kind])),
        `${kind} in ${scene}`,
      )
      .toEqual([]);
}
