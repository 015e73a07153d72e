import { centreOf, type Point } from '@/lib/board/geometry';
import type { Layout } from '@/lib/board/layout';
import type { Scene } from '@/lib/board/scene';
import { FOUNDATION } from '@/lib/rules/position';
import './celebration.css';
import { cardElements, html } from './dom';
import { prefersStillness } from './glide';

const FLIGHT_MS = 2400;
const STAGGER_MS = 26;
const WAYPOINTS = 24;
const CONFETTI = 70;

/** Half the angle of a leaf's fan, in radians. */
const LEAF = 1.05;

/** The card spirals out of its foundation and settles in a clover of four fans, each a run of thirteen. */
function flightOf(index: number, { table, card }: Layout, from: Point): Keyframe[] {
  const reach = Math.min(table.width, table.height) / 2;
  const height = Math.min(card.height * 1.2, reach * 0.5);
  const stalk = (side: number): number => Math.min(reach * 0.5, side / 2 - height * 1.16) * Math.SQRT2;
  const leaf = ((Math.floor(index / 13) + 0.5) * Math.PI) / 2;
  const fanned = (LEAF * ((index % 13) - 6)) / 6;
  return Array.from({ length: WAYPOINTS + 1 }, (_, step) => {
    const out = Math.min(1, (2.2 * step) / WAYPOINTS);
    const turn = leaf - (1 - step / WAYPOINTS) * 2 * Math.PI;
    const tilt = turn + fanned;
    const x = table.width / 2 + Math.sin(turn) * stalk(table.width) + Math.sin(tilt) * height * 0.58;
    const y = table.height / 2 - Math.cos(turn) * stalk(table.height) - Math.cos(tilt) * height * 0.58;
    const moved = `translate(${(x - from.x) * out}px, ${(y - from.y) * out}px)`;
    return { transform: `${moved} rotate(${tilt * out}rad) scale(${1 + (height / card.height - 1) * out})` };
  });
}

/** Petals, sparks, leaves or snow: the season's styles decide. */
function scatter(shower: HTMLElement, height: number, delay: number): Animation[] {
  return Array.from({ length: CONFETTI }, () => {
    const flake = shower.appendChild(html('i', {}));
    flake.style.left = `${Math.random() * 100}%`;
    const size = `scale(${0.5 + Math.random()})`;
    const fallen = `translate(${Math.random() * 240 - 120}px, ${height + 80}px) rotate(${Math.random() * 4 - 2}turn)`;
    return flake.animate(
      { transform: [`translate(0, 0) rotate(0) ${size}`, `${fallen} ${size}`] },
      { delay: delay + Math.random() * 2200, duration: 2200 + Math.random() * 1600, easing: 'ease-in' },
    );
  });
}

/** Starts after `delay` milliseconds, comes to rest by itself, and is cleared away by the signal. */
export function celebrate(root: HTMLElement, scene: Scene, delay: number, signal: AbortSignal): void {
  if (signal.aborted) return;
  // With no card in flight, this is the same win laid out again, as after a resize.
  const still = prefersStillness() || delay === 0;
  const faces = cardElements(root);
  const homes = new Map(scene.piles.flatMap(({ cards }) => cards.map(({ card, rect }) => [card, rect])));
  const flights = [...homes].map(([card, home], index) => {
    const face = faces.get(card)!;
    const frames = flightOf(index, scene.layout, centreOf(home));
    const timing = still
      ? {}
      : { delay: delay + (51 - scene.position[FOUNDATION].indexOf(card)) * STAGGER_MS, duration: FLIGHT_MS };
    return face.animate(frames, { ...timing, easing: 'cubic-bezier(.3, 0, .2, 1)', fill: 'forwards' });
  });
  const shower = root.appendChild(html('div', { class: 'shower' }));
  const flakes = still ? [] : scatter(shower, scene.layout.table.height, delay);
  root.style.setProperty('--celebration-delay', `${delay}ms`);
  root.toggleAttribute('data-celebrating', true);
  signal.addEventListener('abort', () => {
    for (const animation of [...flights, ...flakes]) animation.cancel();
    shower.remove();
    root.toggleAttribute('data-celebrating', false);
  });
}
