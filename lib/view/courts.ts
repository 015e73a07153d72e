import { DECK, type Card } from '@/lib/rules/cards';
import { html } from './dom';
import { isCourt } from './faces';

const pictureOf = (card: Card): HTMLImageElement =>
  html('img', {
    class: 'court',
    alt: '',
    draggable: 'false',
    src: `/courts/${card}.svg`,
  }) as HTMLImageElement;

/** Held so that a court drawn from the stock has its picture in the same frame. */
let preloaded: HTMLImageElement[] | undefined;

export function preloadCourts(): void {
  preloaded ??= DECK.filter(isCourt).map(pictureOf);
}

/** Gives a court its picture. One that has yet to load fades in. */
export function addCourt(face: HTMLElement, card: Card): void {
  if (!isCourt(card) || face.querySelector('.court')) return;
  const picture = pictureOf(card);
  if (!picture.complete) {
    picture.classList.add('loading');
    picture.addEventListener('load', () => picture.classList.remove('loading'), { once: true });
  }
  face.append(picture);
}
