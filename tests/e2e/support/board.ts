// Reads and plays the board through its published names alone, under Playwright or Puppeteer.
import { expect } from '@playwright/test';
import type { Point } from '@/lib/board/geometry';
import type { Move, Pile, Position } from '@/lib/rules/position';

/** What the pages of both drivers have in common. */
export interface Tab {
  evaluate(script: string): Promise<unknown>;
  mouse: {
    move(x: number, y: number, options?: { steps?: number }): Promise<void>;
    down(): Promise<void>;
    up(): Promise<void>;
    click(x: number, y: number): Promise<void>;
  };
}

/** Runs a function in the page. It can use nothing from outside itself but its argument. */
export const inPage = <Argument, Result>(
  tab: Tab,
  body: (argument: Argument) => Result,
  argument?: Argument,
) => tab.evaluate(`(${body.toString()})(${JSON.stringify(argument)})`) as Promise<Awaited<Result>>;

export const QUICKLY = { intervals: [10, 20, 50, 100] };

/** The deal on the table, such as `four-seasons/617`. */
export const readDeal = (tab: Tab) =>
  inPage(tab, () => document.querySelector('[data-deal]')?.getAttribute('data-deal'));

/** The face-up cards of each pile, bottom first. The foundations come one after another under `x`. */
export const readPiles = (tab: Tab) =>
  inPage(tab, () => {
    const piles: Record<string, string[]> = {};
    for (const pile of document.querySelectorAll<HTMLElement>('[data-deal] [data-pile]')) {
      const cards = [...pile.querySelectorAll<HTMLElement>('[data-card]')].map((card) => card.dataset.card!);
      (piles[pile.dataset.pile!] ??= []).push(...cards);
    }
    return piles;
  });

export async function boardShown(tab: Tab, address?: string) {
  const shown = `[data-deal${address ? `="${address}"` : ''}] [data-card]`;
  const isShown = () => inPage(tab, (selector) => document.querySelector(selector) !== null, shown);
  await expect.poll(isShown, { ...QUICKLY, message: `the page shows ${shown}` }).toBe(true);
}

/** Waits for the board to show a position: the whole tableau, the waste's top, and the last card that went up. */
export async function expectPosition(tab: Tab, { s: stock, w: waste, x: home, ...tableau }: Position) {
  const read = async () => {
    const { s = [], w = [], x = [], ...piles } = await readPiles(tab);
    const strays = x.filter((card) => !home.some((other) => other === card));
    return { piles, stock: s, waste: w.at(-1), lastUp: x.find((card) => card === home.at(-1)), strays };
  };
  await expect.poll(read, QUICKLY).toEqual({
    piles: tableau,
    stock: [],
    waste: (waste as typeof stock | undefined)?.at(-1),
    lastUp: home.at(-1),
    strays: [],
  });
}

/** The middle of a pile's top card, or of its place when it has none, where it will be once it has landed. */
export const findPile = (tab: Tab, pile: Pile) =>
  inPage(
    tab,
    (name) => {
      const place = document.querySelector(`[data-deal] [data-pile="${name}"]`);
      if (!place) return undefined;
      const top = [...place.querySelectorAll('[data-card]')].at(-1) ?? place;
      // Each glide is put at its end just long enough to measure.
      const glides = top.getAnimations().map((glide) => ({ glide, time: glide.currentTime }));
      for (const { glide } of glides) {
        const end = Number(glide.effect?.getComputedTiming().endTime);
        if (Number.isFinite(end)) glide.currentTime = end - 0.01;
      }
      const box = top.getBoundingClientRect();
      for (const { glide, time } of glides) glide.currentTime = time;
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    pile,
  );

export async function pointOf(tab: Tab, pile: Pile) {
  const point = await findPile(tab, pile);
  if (!point) throw new Error(`The board has no pile ${pile}`);
  return point;
}

async function tap(tab: Tab, pile: Pile) {
  const { x, y } = await pointOf(tab, pile);
  await tab.mouse.click(x, y);
}

/** Drags a card, legal or not. A card for `x` is dropped on the first foundation. */
export async function drag(tab: Tab, move: Move) {
  await dragBetween(tab, await Promise.all([pointOf(tab, move[0]), pointOf(tab, move[1])]));
}

export async function dragBetween(tab: Tab, [from, to]: Point[]) {
  await tab.mouse.move(from.x, from.y);
  await tab.mouse.down();
  await tab.mouse.move(to.x, to.y, { steps: 2 });
  await tab.mouse.up();
}

/** Makes a legal move and waits for the board to change. The stock is always played with a tap. */
export async function play(tab: Tab, move: Move) {
  const [from, to] = move;
  const before = await readPiles(tab);
  if (from === 's') await tap(tab, to === 'w' ? from : to);
  else await drag(tab, move);
  await expect
    .poll(() => readPiles(tab), { ...QUICKLY, message: `${move} changes the board` })
    .not.toEqual(before);
}

/** Plays moves such as `sw wx ab`. A line from the cases needs auto-move and auto-finish off. */
export async function playLine(tab: Tab, line: string | readonly Move[]) {
  for (const move of typeof line === 'string' ? line.split(' ').filter(Boolean) : line) await play(tab, move);
}
