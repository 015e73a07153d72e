import { rankOf } from '@/lib/rules/cards';
import { foundationsOf } from '@/lib/rules/foundations';
import { legalMoves } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, WASTE, type Move, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

/** The guide ends after so many moves, whatever it still has to show. */
const MOST_MOVES = 6;

type Topic = 'foundation' | 'build' | 'space' | 'draw';

function topicsOf({ stock, cardsPerPile }: Variant): Topic[] {
  if (stock === 'none') return ['foundation', 'build'];
  // Where the piles start empty, choosing their cards is the game, and is left to the player.
  return cardsPerPile === 0 ? ['draw'] : ['foundation', 'build', 'space', 'draw'];
}

/** The goal, which points at the foundations, or a legal move that shows a topic. */
export type Lesson = { topic: 'goal' } | { topic: Topic; move: Move };

function topicOf(position: Position, [from, to]: Move): Topic | undefined {
  if (to === FOUNDATION) return 'foundation';
  if (from === STOCK) return to === WASTE ? 'draw' : 'space';
  return position[to].length > 0 ? 'build' : undefined;
}

/** The player's moves so far, each with the position that it was made in. */
export type Played = readonly { position: Position; move: Move }[];

/** What a first game's guide points at, until the player has made each kind of move. */
export function lessonFor(variant: Variant, position: Position, played: Played): Lesson | undefined {
  const learnt = new Set(played.map((each) => topicOf(each.position, each.move)));
  const topics = topicsOf(variant);
  const toLearn = topics.filter((topic) => !learnt.has(topic));
  if (played.length >= MOST_MOVES || toLearn.every((topic) => topic === 'space')) return undefined;

  const wanted = foundationsOf(variant, position).map(({ needs }) => needs?.rank);
  // Moves that dig towards a card that is needed come first. It looks at no face-down card.
  const digs = ([from]: Move): number => {
    const index = from === STOCK ? -1 : position[from].findLastIndex((card) => wanted.includes(rankOf(card)));
    return index < 0 ? 52 : position[from].length - index;
  };
  const last = played.at(-1)?.move;
  const moves = legalMoves(variant, position)
    .filter(([from, to]) => to + from !== last)
    .sort((a, b) => digs(a) - digs(b));
  const showing = (topic: Topic): Move[] =>
    topics.includes(topic) ? moves.filter((each) => topicOf(position, each) === topic) : [];
  // It teaches good habits: what can go up goes first, and the stock is turned last.
  const builds = showing('build').filter(
    ([from]) => !learnt.has('build') || from === WASTE || variant.stock === 'none',
  );
  const move = [...showing('foundation'), ...builds, ...showing('space'), ...showing('draw')].at(0);
  return move ? { topic: topicOf(position, move)!, move } : undefined;
}
