import { BASE_MARKER } from '@/lib/board/layout';
import type { PileScene, Scene } from '@/lib/board/scene';
import { landingPlace, topRect } from '@/lib/board/targets';
import { destinations } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, type Move, type Pile } from '@/lib/rules/position';
import { t } from '@/lib/text/catalogue';
import { cardName, pileTitle, rankName } from '@/lib/text/names';
import { describeCovered, describePile } from '@/lib/text/piles';
import { addCourt } from './courts';
import { cardElements, html, placeElement, setAttribute, setBox } from './dom';
import { sign } from './faces';

/** Under this card width, in pixels, labels drop their words. */
const SMALL_CARD = 76;

export interface Marks {
  /** The pile whose top card is selected or being dragged. */
  held?: Pile;
  hint?: Move;
  /** The one place that Tab stops at. */
  cursor: string;
}

/** A pile's button lies over its top card. It takes the focus and carries the marks, but never the pointer. */
function handleOf(place: HTMLElement, pile: PileScene): HTMLElement {
  const existing = place.querySelector<HTMLElement>('.handle');
  if (existing) return existing;
  setAttribute(place, 'role', 'group');
  setAttribute(place, 'aria-label', pileTitle(pile.pile));
  setAttribute(place.firstElementChild!, 'aria-hidden', 'true');
  return place.appendChild(html('button', { class: 'handle', 'data-key': pile.pile.toUpperCase() }));
}

/** The tag under a pile: the stock's count, the base rank's caption, or what a started foundation needs. */
function drawLabel(place: HTMLElement, { pile, cards, faceDown, sign: wanted, rect }: PileScene): void {
  if (pile !== BASE_MARKER && pile !== STOCK && pile !== FOUNDATION) return;
  const label =
    place.querySelector('.label') ??
    place.appendChild(html('div', { class: 'label', 'aria-hidden': 'true' }));
  const isSmall = rect.width < SMALL_CARD;
  const state = [isSmall, faceDown, cards.length > 0, wanted?.rank, wanted?.suit].join();
  if (label.getAttribute('data-state') === state) return;
  label.setAttribute('data-state', state);
  if (pile === BASE_MARKER) label.replaceChildren(t(isSmall ? 'table.base-label.short' : 'table.base-label'));
  else if (faceDown > 0)
    label.replaceChildren(isSmall ? String(faceDown) : t('table.stock-label', { count: faceDown }));
  else if (wanted && cards.length > 0)
    label.replaceChildren(...(isSmall ? [] : [t('table.next-label')]), sign(wanted.rank, wanted.suit));
  else label.replaceChildren();
}

function drawTray(root: HTMLElement, { spread }: Scene): void {
  const tray = root.querySelector<HTMLElement>('.tray');
  if (spread) setBox(tray ?? root.appendChild(html('div', { class: 'tray' })), spread.tray);
  else tray?.remove();
}

/** Adds to a drawn scene all that can wait for the second frame: names, pictures, focus and marks. */
export function annotate(root: HTMLElement, scene: Scene, { held, hint, cursor }: Marks): void {
  const faces = cardElements(root);
  const targets = held
    ? destinations(scene.variant, scene.position, held).map((to) => landingPlace(scene, held + to))
    : [];
  const hinted = hint ? { [hint[0]]: 'from', [landingPlace(scene, hint)]: 'to' } : {};
  drawTray(root, scene);
  setAttribute(root, 'aria-label', t('table.name'));

  for (const pile of scene.piles) {
    const place = placeElement(root, pile.key)!;
    drawLabel(place, pile);
    if (pile.pile === BASE_MARKER) {
      setAttribute(place, 'role', 'img');
      setAttribute(place, 'aria-label', t('table.base-rank', { rank: rankName(pile.sign!.rank) }));
      continue;
    }
    const isTarget = targets.includes(pile.key);
    place.toggleAttribute('data-held', pile.key === held);
    place.toggleAttribute('data-target', isTarget);
    place.toggleAttribute('data-spread', pile.key === scene.spread?.key);
    setAttribute(place, 'data-hint', hinted[pile.key]);

    const handle = handleOf(place, pile);
    const top = topRect(pile);
    setBox(handle, { ...top, x: top.x - pile.rect.x, y: top.y - pile.rect.y });
    setAttribute(handle, 'tabindex', pile.key === cursor ? '0' : '-1');
    setAttribute(handle, 'aria-label', describePile(pile, isTarget));
    setAttribute(handle, 'aria-description', describeCovered(pile));
    setAttribute(handle, 'aria-pressed', pile.key === held && 'true');

    for (const [index, { card }] of pile.cards.entries()) {
      const face = faces.get(card)!;
      setAttribute(face, 'role', 'img');
      setAttribute(face, 'aria-label', cardName(card));
      setAttribute(face, 'aria-hidden', !pile.fan && index < pile.cards.length - 1 && 'true');
      addCourt(face, card);
    }
  }
}
