import { DECK, type Card } from '@/lib/rules/cards';
import { STRIP } from './strip';

/** A court's place in the strip. Any other card's is below 0. */
export const courtNumber = (card: Card): number => DECK.indexOf(card) - DECK.indexOf('JC');

/** Held, so that a court that is drawn has its picture in the same frame. */
let strip: HTMLImageElement;

/** The pictures stay off the way to first paint. This loads them, and they then fade in. */
export function showCourts(): void {
  strip = Object.assign(new Image(), { src: STRIP.file });
  strip.addEventListener('load', () => document.documentElement.toggleAttribute('data-courts', true));
}
