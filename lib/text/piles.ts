import { cardName, rankName, type Card } from '@/lib/rules/cards';
import {
  applyMove,
  FOUNDATION,
  STOCK,
  WASTE,
  type Move,
  type Pile,
  type Position,
} from '@/lib/rules/position';
import { BASE_MARKER } from '@/lib/board/layout';
import type { PileScene } from '@/lib/board/scene';

const PILE_NAMES: Partial<Record<Pile, string>> = {
  [STOCK]: 'stock',
  [WASTE]: 'waste',
  [FOUNDATION]: 'foundation',
  [BASE_MARKER]: 'base rank',
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const pileName = (pile: Pile): string => PILE_NAMES[pile] ?? `pile ${pile.toUpperCase()}`;

export const thePile = (pile: Pile): string => (pile in PILE_NAMES ? 'the ' : '') + pileName(pile);

export function describePile({ pile, cards, faceDown, sign }: PileScene): string {
  const name = capitalised(pileName(pile));
  const top = cards.at(-1)?.card;
  const wanted = sign && (sign.suit ? cardName(`${sign.rank}${sign.suit}`) : rankName(sign.rank));
  if (pile === BASE_MARKER) return `${name}: ${wanted}`;
  if (faceDown > 0) return `${name}: ${counted(faceDown, 'card')} face down`;
  const contents = top ? `${cardName(top)}, ${counted(cards.length, 'card')}` : 'empty';
  return `${name}: ${contents}${wanted ? `, needs ${wanted}` : ''}`;
}

/** The cards that a sighted player can read in a fan, from the top down. */
export function describeCovered({ cards, fan }: PileScene): string {
  const covered = fan ? cards.slice(0, -1).reverse() : [];
  return covered.length > 0 ? `Beneath: ${covered.map(({ card }) => cardName(card)).join(', ')}` : '';
}

/** A move that is still to be made, so a stock card goes unnamed. */
export function describeAdvice(position: Position, [from, to]: Move): string {
  if (from === STOCK) return to === WASTE ? 'Draw a card' : `Fill ${pileName(to)} from the stock`;
  const below = position[to].at(-1);
  const card = cardName(position[from].at(-1)!);
  if (to === FOUNDATION) return `Send the ${card} up from ${thePile(from)}`;
  return `Move the ${card} ${below ? `onto the ${cardName(below)}` : 'into the space'}, ${from.toUpperCase()} to ${to.toUpperCase()}`;
}

export function describeMove(position: Position, move: Move): string {
  const [from, to] = move;
  const card = cardName(position[from].at(-1)!);
  if (to === WASTE) return `Drew ${card}.`;
  const uncovered = from === STOCK ? undefined : applyMove(position, move)[from].at(-1);
  const left =
    from === STOCK ? '' : ` ${capitalised(pileName(from))}: ${uncovered ? cardName(uncovered) : 'empty'}.`;
  return `${card} to ${pileName(to)}.${left}`;
}

export const describeAutomatic = (cards: readonly Card[]): string =>
  `Went up automatically: ${cards.length > 6 ? counted(cards.length, 'card') : cards.map(cardName).join(', ')}.`;
