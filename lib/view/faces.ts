import { rankOf, suitOf, type Card, type Rank, type Suit } from '@/lib/rules/cards';
import { html, svg } from './dom';
import { RANK_PATHS, SUIT_PATHS } from './glyphs';

// A face is 100 by 140. The top 30 hold the index, which is all that a fanned card shows.

/** Pips as column and row, each from -1 to 1: those the right way up, then those upside down before turning. */
type Pips = readonly (readonly [column: number, row: number])[];
const pair = (row: number): Pips => [
  [-1, row],
  [1, row],
];
const END: Pips = [[0, -1]];
const MIDDLE: Pips = [[0, 0]];
const TWO = pair(-1);
const FOUR = [...TWO, ...pair(-1 / 3)];
const PIPS: Partial<Record<Rank, readonly [upright: Pips, turned: Pips]>> = {
  2: [END, END],
  3: [[...END, ...MIDDLE], END],
  4: [TWO, TWO],
  5: [[...TWO, ...MIDDLE], TWO],
  6: [[...TWO, ...pair(0)], TWO],
  7: [[...TWO, ...pair(0), [0, -0.5]], TWO],
  8: [
    [...TWO, ...pair(0), [0, -0.5]],
    [...TWO, [0, -0.5]],
  ],
  9: [[...FOUR, ...MIDDLE], FOUR],
  T: [
    [...FOUR, [0, -2 / 3]],
    [...FOUR, [0, -2 / 3]],
  ],
};

const BODY_CENTRE = 'translate(50 84)';

export const isCourt = (card: Card): boolean => 'JQK'.includes(rankOf(card));

const rankMark = (rank: Rank): SVGElement => svg('path', { class: 'rank', d: RANK_PATHS[rank] });

const suitMark = (suit: Suit, transform: string): SVGElement =>
  svg('path', { d: SUIT_PATHS[suit], transform });

function body(card: Card): SVGElement[] {
  const suit = suitOf(card);
  const pips = PIPS[rankOf(card)];
  if (pips) {
    return pips.map((half, turns) =>
      svg('path', {
        d: half.map(([column, row]) => `M${column * 23} ${row * 35}${SUIT_PATHS[suit]}`).join(''),
        transform: `${BODY_CENTRE}rotate(${turns * 180})`,
      }),
    );
  }
  if (!isCourt(card)) return [suitMark(suit, `${BODY_CENTRE}scale(2.7)`)];
  // Every court's picture leaves two corners of its frame free for a pip.
  return [
    svg('rect', { class: 'frame', x: 14, y: 33, width: 72, height: 100, rx: 3 }),
    ...[0, 180].map((angle) => suitMark(suit, `rotate(${angle} 50 83)translate(23.5 43.5)scale(0.72)`)),
  ];
}

export const cardFace = (card: Card): HTMLElement =>
  html(
    'div',
    { class: 'card', 'data-suit': suitOf(card) },
    svg(
      'svg',
      { viewBox: '0 0 100 140' },
      rankMark(rankOf(card)),
      svg('path', { class: 'suit', d: SUIT_PATHS[suitOf(card)] }),
      svg('g', { class: 'body' }, ...body(card)),
    ),
  );

/** The back's emblem is a clover of four hearts. */
export function cardBack(): HTMLElement {
  const leaves = [45, 135, 225, 315].map((angle) => suitMark('H', `rotate(${angle})translate(0-11)`));
  const emblem = [svg('circle', { r: 28 }), svg('circle', { r: 25 }), ...leaves];
  return html('div', { class: 'card back' }, svg('svg', { viewBox: '-50 -70 100 140' }, ...emblem));
}

/** A rank, with a suit beside it if it has one. */
export const sign = (rank: Rank, suit?: Suit): SVGElement =>
  svg(
    'svg',
    { class: 'sign', viewBox: `-4 -3 ${suit ? 47 : 24} 26` },
    rankMark(rank),
    ...(suit ? [suitMark(suit, 'translate(32 10)')] : []),
  );
