import fc from 'fast-check';
import { automaticMoves } from '@/lib/rules/automatic';
import { DECK, rankAbove, RANKS, SUITS } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMove, applyMoves, isLegal, legalMoves } from '@/lib/rules/moves';
import { isWon, positionToText } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { answer } from '@/lib/solver/worker/questions';
import { coachFor } from '@/tools/coach/models';
import { seededRandom } from '@/tools/solver/random';

export const SAFE = { autoMove: 'safe', autoFinish: false } as const;

export const opening = (id, deal) => dealPosition(VARIANTS[id], deal);

/** The real solver and coach, on a budget of positions so that every run is the same. */
export const solverWithoutWorker = (positions = 300_000, onAsk = () => {}) => ({
  cancel: () => undefined,
  ask(topic, question) {
    onAsk();
    return answer(topic, question, { coachFor, budgetOf: () => ({ positions }) });
  },
});

export const randoms = fc.integer().map((seed) => seededRandom(seed));

export const oneOf = (items, random) => items[Math.floor(random() * items.length)];

const shuffled = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);

/** Every position along a line. Throws at an illegal move. */
export function positionsAlong(id, start, line) {
  const positions = [start];
  for (const move of line) {
    if (!isLegal(VARIANTS[id], positions.at(-1), move)) throw new Error(`${move} is illegal`);
    positions.push(applyMove(VARIANTS[id], positions.at(-1), move));
  }
  return positions;
}

/** A position from some way into a game played at random. */
export function midGame(id, random) {
  let position = opening(id, 1 + Math.floor(random() * 1e6));
  for (let left = random() * 100; left > 0; left--) {
    const move = oneOf(legalMoves(VARIANTS[id], position), random);
    if (move) position = applyMove(VARIANTS[id], position, move);
  }
  return position;
}

/** Either an ending of a few cards, or a crowded game that leaves few moves. */
function smallWithStock(variant, random) {
  const base = random() < 0.25 ? 'A' : oneOf(RANKS, random);
  const level = oneOf([0, 0, 1, 2, 4, 6, 8, 9, 10], random);
  const heights = SUITS.map((_, at) => Math.max(at === 0 ? 1 : 0, level + Math.floor(random() * 5) - 2));
  const x = SUITS.flatMap((suit, at) =>
    RANKS.slice(0, heights[at]).map((_, up) => rankAbove(base, up) + suit),
  );
  const position = { ...Object.fromEntries(variant.tableau.map((pile) => [pile, []])), s: [], w: [], x };
  const rest = DECK.filter((card) => !x.includes(card));
  const inStock = variant.spaces === 'fill-from-stock' ? 0.2 : 0.05;
  for (const card of shuffled(rest, random)) {
    const pile =
      variant.tableau.find((each) => position[each].length === 0) ?? oneOf(variant.tableau, random);
    const fits = isLegal(variant, { ...position, w: [card] }, `w${pile}`);
    position[fits ? pile : random() < inStock ? 's' : 'w'].push(card);
  }
  return position;
}

function smallWithoutStock({ tableau }, random) {
  const order = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const home = 35 + Math.floor(random() * 10);
  const position = { ...Object.fromEntries(tableau.map((pile) => [pile, []])), x: order.slice(0, home) };
  const inUse = tableau.slice(0, 5 + Math.floor(random() * 5));
  const rest = shuffled(order.slice(home), random);
  if (random() < 0.6) rest.unshift(...rest.splice(rest.indexOf('KS'), 1));
  for (const card of rest) position[oneOf(inUse, random)].push(card);
  return position;
}

/** A made-up position that can often be searched in full. */
export const smallPosition = (variant, random) =>
  (variant.stock === 'none' ? smallWithoutStock : smallWithStock)(variant, random);

/** Tries every legal move, by the rules alone and with no pruning or symmetry. */
export function plainVerdict(variant, start, { safe = false, limit = 300 } = {}) {
  const settle = (position) =>
    applyMoves(variant, position, safe ? automaticMoves(variant, position, SAFE) : []);
  const seen = new Set();
  const waiting = [settle(start)];
  while (waiting.length > 0) {
    const position = waiting.pop();
    if (isWon(position)) return 'winnable';
    if (seen.size > limit) return 'unknown';
    // Foundation moves are tried first, which only finds a win sooner.
    const moves = legalMoves(variant, position).sort((one, other) => +(one[1] === 'x') - +(other[1] === 'x'));
    for (const next of moves.map((move) => settle(applyMove(variant, position, move)))) {
      const text = positionToText(next);
      if (!seen.has(text)) waiting.push(next);
      seen.add(text);
    }
  }
  return 'lost';
}
