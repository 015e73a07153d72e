import { centreOf, clamp, type Point, type Size } from '@/lib/board/geometry';
import type { Scene } from '@/lib/board/scene';
import { FOUNDATION } from '@/lib/rules/position';
import { cardElements, prefersStillness } from './glide';

const FLIGHT_MS = 2400;
const STAGGER_MS = 26;
const WAYPOINTS = 24;

/** Half the angle of a leaf's fan, in radians. */
const LEAF = 0.85;

/** The card spirals out of its foundation and settles in a clover of four fans, each a run of thirteen. */
function flightOf(index: number, table: Size, card: Size, from: Point): Keyframe[] {
  const reach = Math.min(table.width, table.height) / 2;
  const height = Math.min(card.height * 1.3, reach * 0.54);
  const stalk = height * 0.56;
  // The stalks go round a box rather than an ellipse, so that no card swings over the toolbar.
  const along = (share: number): number => clamp(share * Math.SQRT2, -1, 1);
  const leaf = ((Math.floor(index / 13) + 0.5) * Math.PI) / 2;
  const fanned = (LEAF * ((index % 13) - 6)) / 6;
  return Array.from({ length: WAYPOINTS + 1 }, (_, step) => {
    const out = Math.min(1, (2.2 * step) / WAYPOINTS);
    const turn = leaf - (1 - step / WAYPOINTS) * 2 * Math.PI;
    const tilt = turn + fanned;
    const x = table.width / 2 + along(Math.sin(turn)) * stalk + Math.sin(tilt) * height * 0.58;
    const y = table.height / 2 - along(Math.cos(turn)) * stalk - Math.cos(tilt) * height * 0.58;
    const moved = `translate(${(x - from.x) * out}px, ${(y - from.y) * out}px)`;
    return { transform: `${moved} rotate(${tilt * out}rad) scale(${1 + (height / card.height - 1) * out})` };
  });
}

/** The part of the table that the result leaves free: to its left, or above it. */
function roomBesideResult(root: HTMLElement, { width, height }: Size): Size {
  const result = document.querySelector('.result')?.getBoundingClientRect();
  if (!result) return { width, height };
  const [left, above] = [result.left - root.offsetLeft, result.top - root.offsetTop];
  return Math.min(left, height) > Math.min(width, above) ? { width: left, height } : { width, height: above };
}

/** Starts after `delay` milliseconds, comes to rest by itself, and is cleared away by the signal. */
export function celebrate(root: HTMLElement, scene: Scene, delay: number, signal: AbortSignal): void {
  if (signal.aborted) return;
  // With no card in flight, this is the same win laid out again, as after a resize.
  const still = prefersStillness() || delay === 0;
  const table = roomBesideResult(root, scene.layout.table);
  const faces = cardElements(root);
  const homes = new Map(scene.piles.flatMap(({ cards }) => cards.map(({ card, rect }) => [card, rect])));
  const flights = [...homes].map(([card, home], index) => {
    const face = faces.get(card)!;
    const frames = flightOf(index, table, scene.layout.card, centreOf(home));
    const timing = still
      ? {}
      : { delay: delay + (51 - scene.position[FOUNDATION].indexOf(card)) * STAGGER_MS, duration: FLIGHT_MS };
    return face.animate(frames, { ...timing, easing: 'cubic-bezier(.3, 0, .2, 1)', fill: 'forwards' });
  });
  signal.addEventListener('abort', () => flights.forEach((flight) => flight.cancel()));
}
