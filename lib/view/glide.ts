import type { Point, Rect } from '@/lib/board/geometry';
import type { Scene } from '@/lib/board/scene';
import { FOUNDATION, STOCK, WASTE } from '@/lib/rules/position';
import { cardElements, placeElement } from './dom';

// Animation follows from the difference between two scenes. The DOM is final at once and cards only seem to
// lag behind it, so input never waits.

const GLIDE_MS = 210;
const EASE = 'cubic-bezier(.2, .7, .2, 1)';
const DEAL_MS = 420;
const CASCADE = { step: 110, longest: 2200 };
const Z = { waiting: 300, flying: 400 };

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Spot {
  rect: Rect;
  key: string;
  depth: number;
}

const spotsOf = (scene: Scene): Map<string, Spot> =>
  new Map(
    scene.piles.flatMap(({ key, cards }) =>
      cards.map(({ card, rect }, depth) => [card, { rect, key, depth }]),
    ),
  );

const rectOf = (scene: Scene, pile: string): Rect | undefined =>
  scene.piles.find((each) => each.pile === pile)?.rect;

export const topBack = (root: HTMLElement): HTMLElement | undefined =>
  [...(placeElement(root, STOCK)?.querySelectorAll<HTMLElement>('.back') ?? [])].at(-1);

/** Kept here because asking an element for its animations makes the browser work out styles first. */
const inFlight = new Map<HTMLElement, Animation[]>();

function halt(element: HTMLElement): void {
  for (const animation of inFlight.get(element) ?? []) {
    animation.onfinish = null;
    animation.cancel();
  }
  inFlight.delete(element);
  element.style.zIndex = '';
}

export function haltAll(): void {
  for (const element of inFlight.keys()) halt(element);
}

interface Flight {
  from: Point;
  to: Point;
  delay?: number;
  /** Stacking while it waits and while it flies. Without them the card keeps its place in its pile. */
  layers?: [waiting: number, flying: number];
  turning?: boolean;
}

function fly(element: HTMLElement, { from, to, delay = 0, layers, turning }: Flight): void {
  halt(element);
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scaleX(${turning ? 0 : 1})`;
  const flight = element.animate(
    { transform: [start, 'translate(0, 0) scaleX(1)'] },
    { duration: GLIDE_MS, delay, easing: EASE, fill: 'backwards' },
  );
  flight.onfinish = (): void => halt(element);
  inFlight.set(element, [flight]);
  if (!layers) return;
  // Stacking is set in steps, because animating z-index would have the page painted on every frame.
  const takeOff = (): void => void (element.style.zIndex = String(Z.flying + layers[1]));
  if (delay === 0) return takeOff();
  element.style.zIndex = String(Z.waiting + layers[0]);
  const wait = element.animate(null, delay);
  wait.onfinish = takeOff;
  inFlight.set(element, [flight, wait]);
}

/** Where an element is seen just now, in the board's coordinates. */
function seenAt(root: HTMLElement, element: HTMLElement): Point {
  const [board, box] = [root.getBoundingClientRect(), element.getBoundingClientRect()];
  return { x: box.x + (box.width - element.offsetWidth) / 2 - board.x, y: box.y - board.y };
}

/** Takes a card in hand, which brings the whole of the one beneath to light. */
export function lift(element: HTMLElement): void {
  halt(element);
  element.classList.add('dragged');
  element.previousElementSibling?.toggleAttribute('data-covered', false);
}

export function glideBack(root: HTMLElement, element: HTMLElement): void {
  const from = seenAt(root, element);
  element.classList.remove('dragged');
  element.style.transform = '';
  const beneath = element.previousElementSibling;
  beneath?.toggleAttribute('data-covered', beneath.hasAttribute('data-card'));
  if (!prefersStillness()) fly(element, { from, to: seenAt(root, element), layers: [0, 60] });
}

export function glideDeal(root: HTMLElement, scene: Scene): void {
  const from = rectOf(scene, STOCK) ?? rectOf(scene, FOUNDATION)!;
  const faces = cardElements(root);
  const spots = [...spotsOf(scene)].sort(([, a], [, b]) => a.depth - b.depth);
  for (const [order, [card, { rect }]] of spots.entries()) {
    const delay = (order * DEAL_MS) / Math.max(spots.length, 8);
    fly(faces.get(card)!, { from, to: rect, delay, layers: [52 - order, order], turning: true });
  }
}

/** Runs `redraw`, and has every card that it moved glide there. Returns the milliseconds until all have landed. */
export function glide(root: HTMLElement, before: Scene, after: Scene, redraw: () => void): number {
  const [was, is] = [spotsOf(before), spotsOf(after)];
  const moved = [...is].filter(([card, { rect }]) => {
    const old = was.get(card)?.rect;
    return old?.x !== rect.x || old.y !== rect.y;
  });
  // A card in a hand or in flight starts from where it is seen, so everything is measured before any change.
  const oldFaces = cardElements(root);
  const back = topBack(root);
  const starts = moved.map(([card]) => {
    const element = oldFaces.get(card) ?? back;
    return element ? seenAt(root, element) : rectOf(after, FOUNDATION)!;
  });
  redraw();
  if (back) halt(back);

  const faces = cardElements(root);
  const goingUp: readonly string[] = after.position[FOUNDATION].slice(before.position[FOUNDATION].length);
  // Cards that go up by themselves wait for the move that caused them.
  const caused = moved.some(([card, { key }]) => !goingUp.includes(card) && was.get(card)?.key !== key);
  const step = Math.min(CASCADE.step, CASCADE.longest / goingUp.length);
  let landed = 0;
  for (const [index, [card, { rect, key, depth }]] of moved.entries()) {
    const old = was.get(card);
    const order = goingUp.indexOf(card);
    const delay = order < 0 ? 0 : (order + Number(caused)) * step;
    const layers: Flight['layers'] = old?.key === key ? undefined : [old?.depth ?? 0, Math.max(order, depth)];
    fly(faces.get(card)!, { from: starts[index], to: rect, delay, layers, turning: !old });
    landed = Math.max(landed, delay + GLIDE_MS);
  }

  const returned = [...was].find(([card]) => !is.has(card));
  const newBack = topBack(root);
  if (returned && newBack) {
    const from = returned[1].key.startsWith(FOUNDATION) ? rectOf(after, WASTE)! : returned[1].rect;
    fly(newBack, { from, to: rectOf(after, STOCK)!, layers: [0, 0], turning: true });
  }
  return landed;
}
