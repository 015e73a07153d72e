import { expect, type Page } from '@playwright/test';
import { overlapArea } from '@/lib/board/geometry';

/** The boxes of all that must stay in sight. Those of one group may overlap each other. */
const measure = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const boxes = (root, selector) =>
      [...root.querySelectorAll(selector)]
        .filter((one) => one.checkVisibility())
        .map((one) => ({
          ...one.getBoundingClientRect().toJSON(),
          name: one.dataset.card ?? one.textContent,
        }));
    const { scrollWidth, scrollHeight } = document.documentElement;
    const alone = 'header button, footer :is(button, li, .base, .words), .label, .laps';
    return {
      scroll: [scrollWidth, scrollHeight],
      cardWidth: document.querySelector('.card')!.getBoundingClientRect().width,
      groups: [
        ...[...document.querySelectorAll('.place')].map((place) => boxes(place, '.ground, .card')),
        ...boxes(document, alone).map((box) => [box]),
      ],
    };
  });

/** Fails if a card, a control or a message is off the window or under another, or if cards are under `least` pixels wide. */
export async function expectNothingHidden(page: Page, what: string, [width, height]: number[], least = 20) {
  await page.setViewportSize({ width, height });
  const { scroll, groups, cardWidth } = await measure(page);
  const outside = groups
    .flat()
    .filter(
      (box) => box.left < -0.5 || box.top < -0.5 || box.right > width + 0.5 || box.bottom > height + 0.5,
    );
  const overlapping = groups.flatMap((group, n) =>
    groups
      .slice(0, n)
      .flat()
      .flatMap((other) =>
        group.filter((box) => overlapArea(box, other) > 1).map(({ name }) => [name, other.name]),
      ),
  );
  const where = `${what} at ${width}×${height}`;
  expect({ scroll, outside, overlapping }, where).toEqual({
    scroll: [width, height],
    outside: [],
    overlapping: [],
  });
  expect(cardWidth, where).toBeGreaterThanOrEqual(least);
}
