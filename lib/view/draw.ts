import type { Rect } from '@/lib/board/geometry';
import { BASE_MARKER } from '@/lib/board/layout';
import type { PileScene, Scene } from '@/lib/board/scene';
import { cardElements, html, placeElement, setAttribute, setBox } from './dom';
import { cardBack, cardFace, sign } from './faces';

// The table is drawn without the framework, so that the first frame needs none of it. All state is in the DOM:
// the full page takes over the very elements that the first frame made.

function newPlace({ key, pile }: PileScene): HTMLElement {
  const role = pile === BASE_MARKER ? 'data-base' : 'data-pile';
  return html('div', { class: 'place', 'data-place': key, [role]: pile }, html('div', { class: 'ground' }));
}

/** Puts `wanted` after the place's ground, touching only what differs so that cards in flight carry on. */
function setCards(place: HTMLElement, wanted: HTMLElement[]): void {
  for (const card of place.querySelectorAll<HTMLElement>('.card')) if (!wanted.includes(card)) card.remove();
  let previous = place.firstElementChild!;
  for (const card of wanted) {
    if (previous.nextElementSibling !== card) previous.after(card);
    previous = card;
  }
}

function drawSign(place: HTMLElement, { sign: wanted }: PileScene): void {
  const text = wanted && wanted.rank + (wanted.suit ?? '');
  if (place.dataset.sign === text) return;
  setAttribute(place, 'data-sign', text);
  place.firstElementChild!.replaceChildren(...(wanted ? [sign(wanted.rank, wanted.suit)] : []));
}

function drawPile(place: HTMLElement, pile: PileScene, drawn: Map<string, HTMLElement>): void {
  setBox(place, pile.rect);
  setAttribute(place, 'data-fan', pile.fan);
  place.toggleAttribute('data-closed', pile.closed === true);
  place.style.setProperty('--fanned-index', String(pile.index ?? 1));
  drawSign(place, pile);
  // Two backs are enough: one to drag, and one to be seen beneath it.
  const oldBacks = place.querySelectorAll<HTMLElement>('.back');
  const backs = Array.from({ length: Math.min(2, pile.faceDown) }, (_, n) => oldBacks[n] ?? cardBack());
  const faces = pile.cards.map(({ card, rect }, index) => {
    const face = drawn.get(card) ?? cardFace(card);
    setAttribute(face, 'data-card', card);
    setAttribute(face, 'data-in', pile.pile);
    face.toggleAttribute('data-covered', index < pile.cards.length - 1);
    face.style.left = `${rect.x - pile.rect.x}px`;
    face.style.top = `${rect.y - pile.rect.y}px`;
    return face;
  });
  setCards(place, [...backs, ...faces]);
}

function drawInlay(inlay: Element, bands: readonly Rect[]): void {
  for (const [index, band] of bands.entries()) {
    setBox((inlay.children[index] as HTMLElement | undefined) ?? inlay.appendChild(html('div', {})), band);
  }
}

/** Makes `root` show a scene, at once and without animation. */
export function draw(root: HTMLElement, scene: Scene): void {
  const { variant, layout, piles } = scene;
  const drawn = cardElements(root);
  const shape = `${variant.id} ${layout.style}`;
  if (root.dataset.shape !== shape) {
    root.replaceChildren(html('div', { class: 'inlay' }), ...piles.map(newPlace));
  }
  setAttribute(root, 'data-shape', shape);
  root.style.setProperty('--card', `${layout.card.width}px`);
  drawInlay(root.firstElementChild!, layout.inlay);
  for (const pile of piles) drawPile(placeElement(root, pile.key)!, pile, drawn);
}
