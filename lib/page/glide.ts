import type { Point } from '@/lib/board/geometry';
import type { Drag } from '@/lib/board/marks';
import type { Scene } from '@/lib/board/scene';
import { FOUNDATION, STOCK, WASTE } from '@/lib/rules/position';

// Animation follows from the difference between two scenes. The DOM is final at once and cards only seem to
// lag behind it, so input never waits.

const GLIDE_MS = 210;
const EASE = 'cubic-bezier(.2, .7, .2, 1)';
const DEAL_MS = 420;
/** An ending is over in a moment, so its cards go up faster. */
const CASCADE = { step: 110, longest: 2200, inAnEnding: 600 };
const Z = { waiting: 300, flying: 400 };
/** Stands for the top of the stock among the cards' names. */
const BACK = 'back';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** By name. Of the stock's backs, the last is on top. */
export const cardElements = (root: HTMLElement): Map<string, HTMLElement> =>
  new Map([...root.querySelectorAll<HTMLElement>('.card')].map((card) => [card.dataset.card ?? BACK, card]));

interface Spot extends Point {
  key: string;
  depth: number;
  isDragged: boolean;
}

function spotsOf(scene: Scene, drag?: Drag): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  for (const { key, pile, cards, rect } of scene.piles) {
    const all = pile === STOCK ? [{ card: BACK, rect }] : cards;
    for (const [
      depth,
      {
        card,
        rect: { x, y },
      },
    ] of all.entries()) {
      const offset = drag?.pile === pile && depth >= all.length - drag.count ? drag.offset : undefined;
      spots.set(card, {
        x: x + (offset?.x ?? 0),
        y: y + (offset?.y ?? 0),
        key,
        depth,
        isDragged: Boolean(offset),
      });
    }
  }
  return spots;
}

interface Flight {
  from: Point;
  to: Point;
  delay?: number;
  /** Stacking while it waits and while it flies. Without them the card keeps its place in its pile. */
  layers?: [waiting: number, flying: number];
  turning?: boolean;
}

/** By the card's name, because a card that changes piles gets a new element. */
const inFlight = new Map<
  string,
  Flight & { element: HTMLElement; beneath: Element | null; animations: Animation[] }
>();

function halt(card: string): void {
  const flight = inFlight.get(card);
  if (!flight) return;
  for (const animation of flight.animations) {
    animation.onfinish = null;
    animation.cancel();
  }
  flight.element.style.zIndex = '';
  delete flight.element.dataset.flying;
  flight.beneath?.removeAttribute('data-open');
  inFlight.delete(card);
}

export function haltAll(): void {
  for (const card of inFlight.keys()) halt(card);
}

/** Where a card is seen just now, if it is on its way somewhere. */
function seenAt(card: string): Point | undefined {
  const flight = inFlight.get(card);
  if (!flight) return undefined;
  const { from, to, animations } = flight;
  const progress = animations[0].effect?.getComputedTiming().progress ?? 1;
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

function fly(card: string, element: HTMLElement | undefined, flight: Flight): void {
  const { from, to, delay = 0, layers, turning } = flight;
  halt(card);
  if (!element) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scaleX(${turning ? 0 : 1})`;
  const animations = [
    element.animate(
      { transform: [start, 'translate(0, 0) scaleX(1)'] },
      { duration: GLIDE_MS, delay, easing: EASE, fill: 'backwards' },
    ),
  ];
  animations[0].onfinish = (): void => halt(card);
  const beneath = layers ? element.previousElementSibling : null;
  inFlight.set(card, { ...flight, element, beneath, animations });
  if (!layers) return;
  beneath?.toggleAttribute('data-open', true);
  element.dataset.flying = '';
  // Stacking is set in steps, because animating z-index would have the page painted on every frame.
  const takeOff = (): void => void (element.style.zIndex = String(Z.flying + layers[1]));
  // A card that turns over is not seen until it leaves.
  if (delay === 0 || turning) return takeOff();
  element.style.zIndex = String(Z.waiting + layers[0]);
  animations.push(Object.assign(element.animate(null, delay), { onfinish: takeOff }));
}

const placeOf = (scene: Scene, pile: string): Point | undefined =>
  scene.piles.find((each) => each.pile === pile)?.rect;

/** Returns the milliseconds until all have landed. */
export function glideDeal(root: HTMLElement, scene: Scene): number {
  const from = placeOf(scene, STOCK) ?? placeOf(scene, FOUNDATION)!;
  const elements = cardElements(root);
  const spots = [...spotsOf(scene)]
    .filter(([card, { key }]) => card !== BACK && !(scene.layout.isEnding && key.startsWith(FOUNDATION)))
    .sort(([, a], [, b]) => a.depth - b.depth);
  for (const [order, [card, to]] of spots.entries()) {
    const delay = (order * DEAL_MS) / Math.max(spots.length, 8);
    fly(card, elements.get(card), { from, to, delay, layers: [0, order], turning: true });
  }
  return DEAL_MS + GLIDE_MS;
}

/** Has every card that has moved, or was `dropped`, glide to its place. Returns the milliseconds until all have landed. */
export function glide(root: HTMLElement, before: Scene, after: Scene, dropped?: Drag): number {
  const [was, is] = [spotsOf(before, dropped), spotsOf(after)];
  const stock = was.get(BACK);
  const drew = stock && after.position[STOCK].length < before.position[STOCK].length;
  const moved = [...is].filter(
    ([card, { x, y }]) => !(card === BACK && drew) && (was.get(card)?.x !== x || was.get(card)?.y !== y),
  );
  const elements = cardElements(root);
  const goingUp: readonly string[] = after.position[FOUNDATION].slice(before.position[FOUNDATION].length);
  // Cards that go up by themselves wait for the move that caused them.
  const caused = moved.some(([card, { key }]) => !goingUp.includes(card) && was.get(card)?.key !== key);
  const step = Math.min(
    CASCADE.step,
    CASCADE[after.layout.isEnding ? 'inAnEnding' : 'longest'] / goingUp.length,
  );
  let landed = 0;
  for (const [card, to] of moved) {
    const old = was.get(card);
    const order = goingUp.indexOf(card);
    const delay = order < 0 ? 0 : (order + Number(caused)) * step;
    const staysLow = old?.key === to.key && !old.isDragged;
    const layers: Flight['layers'] = staysLow ? undefined : [old?.depth ?? 0, Math.max(order, to.depth)];
    fly(card, elements.get(card), { from: seenAt(card) ?? old ?? stock!, to, delay, layers, turning: !old });
    landed = Math.max(landed, delay + GLIDE_MS);
  }

  const returned = [...was].find(([card]) => !is.has(card))?.[1];
  if (drew) halt(BACK);
  else if (returned) {
    const from = returned.key.startsWith(FOUNDATION) ? placeOf(after, WASTE)! : returned;
    fly(BACK, elements.get(BACK), { from, to: is.get(BACK)!, layers: [0, 0], turning: true });
  }
  return landed;
}
