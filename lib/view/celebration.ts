import { centreOf } from '@/lib/board/geometry';
import type { Scene } from '@/lib/board/scene';
import { DECK, suitOf, SUITS, type Card } from '@/lib/rules/cards';
import './celebration.css';
import { cardElements, html } from './dom';
import { prefersStillness } from './glide';

const FLIGHT_MS = 2400;
const STAGGER_MS = 26;
const WAYPOINTS = 24;
const CONFETTI = 70;

const BY_SUIT = SUITS.flatMap((suit) => DECK.filter((card) => suitOf(card) === suit));

/** The cards spiral out of the foundations and settle in a wreath of four leaves, one for each suit. */
function wreathe(face: HTMLElement, index: number, scene: Scene, from: { x: number; y: number }): Keyframe[] {
  const { table, card } = scene.layout;
  const reach = Math.min(table.width, table.height) / 2;
  const scale = Math.min(1, (reach * 0.36) / card.height);
  const radius = reach - card.height * scale * 0.58;
  const stretch = Math.min(1.35, (table.width / 2 - card.height * scale * 0.58) / radius);
  const along = ((index % 13) - 6) / 6;
  const angle = ((Math.floor(index / 13) + 0.5 + along * 0.38) * Math.PI) / 2;
  const bulge = 0.86 + 0.14 * Math.cos((along * Math.PI) / 2);
  face.style.zIndex = String(index + 1);
  return Array.from({ length: WAYPOINTS + 1 }, (_, step) => {
    const out = Math.min(1, (2.2 * step) / WAYPOINTS);
    const turn = angle - (1 - step / WAYPOINTS) * 2 * Math.PI;
    const x = (table.width / 2 + Math.sin(turn) * radius * bulge * stretch - from.x) * out;
    const y = (table.height / 2 - Math.cos(turn) * radius * bulge - from.y) * out;
    const spin = (turn + along * 0.25) * out;
    return { transform: `translate(${x}px, ${y}px) rotate(${spin}rad) scale(${1 + (scale - 1) * out})` };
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
  const still = prefersStillness();
  const faces = cardElements(root);
  const homes = new Map(scene.piles.flatMap(({ cards }) => cards.map(({ card, rect }) => [card, rect])));
  const flights = BY_SUIT.map((card: Card, index) => {
    const face = faces.get(card)!;
    const frames = wreathe(face, index, scene, centreOf(homes.get(card)!));
    const timing = still ? {} : { delay: delay + (51 - index) * STAGGER_MS, duration: FLIGHT_MS };
    return face.animate(frames, { ...timing, easing: 'cubic-bezier(.3, 0, .2, 1)', fill: 'forwards' });
  });
  const shower = root.appendChild(html('div', { class: 'shower' }));
  const flakes = still ? [] : scatter(shower, scene.layout.table.height, delay);
  root.style.setProperty('--celebration-delay', `${delay}ms`);
  root.toggleAttribute('data-celebrating', true);
  signal.addEventListener('abort', () => {
    for (const animation of [...flights, ...flakes]) animation.cancel();
    for (const face of faces.values()) face.style.zIndex = '';
    shower.remove();
    root.toggleAttribute('data-celebrating', false);
  });
}
