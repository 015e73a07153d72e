import { rankOf, stepsUp, type Card } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import { baseRank, foundationsOf } from '@/lib/rules/foundations';
import { applyMove, isLegal, uncovers } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, topCard, WASTE, type Pile, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { hasLuckLeft } from '@/lib/solver/coach/view';
import { percent } from '@/tools/solver/report';
import type { PlayedGame } from './play';

/** The ranks above the base, in the order that they go up. */
const GROUPS = ['First four ranks', 'Middle four', 'Last four'];

/** From one card being uncovered until the next. */
interface Turn {
  variant: Variant;
  before: Position;
  /** The position after each of its moves. */
  along: Position[];
  after: Position;
}

/** For each card of a turn that had the chance, whether the coach took it. */
type Habit = (turn: Turn) => [Card, boolean][];

const spacesIn = ({ tableau }: Variant, position: Position): Pile[] =>
  tableau.filter((pile) => position[pile].length === 0);

/** The drawn card, if it cannot go up, and a pile does or does not have a card for it to go on. */
function drawnCard({ variant, before }: Turn, fitsPile: boolean): Card[] {
  const card = topCard(before, WASTE);
  const fits = variant.tableau.some(
    (pile) => before[pile].length > 0 && isLegal(variant, before, WASTE + pile),
  );
  return card && !isLegal(variant, before, WASTE + FOUNDATION) && fits === fitsPile ? [card] : [];
}

const readyToGoUp = (variant: Variant, position: Position): Card[] =>
  variant.tableau
    .filter((pile) => isLegal(variant, position, pile + FOUNDATION))
    .map((pile) => topCard(position, pile)!);

/** How many ranks a card is above the next one of the lowest foundation. */
const leadOf = (variant: Variant, position: Position, card: Card): number =>
  stepsUp(baseRank(variant, position), rankOf(card)) -
  Math.min(...foundationsOf(variant, position).map(({ cards }) => cards.length));

/** The cards of the piles that come to fit a foundation in a turn, with such a lead at its end, and whether each stays. */
const holdsBack =
  (isLead: (lead: number) => boolean): Habit =>
  ({ variant, before, along, after }) => {
    const alreadyKept = readyToGoUp(variant, before);
    return [...new Set(along.flatMap((position) => readyToGoUp(variant, position)))]
      .filter((card) => !alreadyKept.includes(card) && isLead(leadOf(variant, after, card)))
      .map((card) => [card, !after[FOUNDATION].includes(card)]);
  };

const HABITS: Record<string, Habit> = {
  'Builds a drawn card that fits a pile': (turn) =>
    drawnCard(turn, true).map((card) => [card, !turn.after[WASTE].includes(card)]),
  'Spends its only space on a drawn card that fits nowhere': (turn) =>
    drawnCard(turn, false)
      .filter(() => spacesIn(turn.variant, turn.before).length === 1)
      .map((card) => [card, !turn.after[WASTE].includes(card)]),
  'Spends one of several spaces on such a card': (turn) =>
    drawnCard(turn, false)
      .filter(() => spacesIn(turn.variant, turn.before).length > 1)
      .map((card) => [card, !turn.after[WASTE].includes(card)]),
  'Plays a drawn card that fits a foundation': ({ variant, before, after }) =>
    (isLegal(variant, before, WASTE + FOUNDATION) ? [topCard(before, WASTE)!] : []).map((card) => [
      card,
      after[FOUNDATION].includes(card),
    ]),
  'Keeps back a pile’s card that fits, up to three ranks ahead': holdsBack((lead) => lead <= 3),
  'Keeps back such a card, further ahead': holdsBack((lead) => lead > 3),
};

function turnsOf(variant: Variant, { deal, moves }: PlayedGame): Turn[] {
  const turns: Turn[] = [];
  let before = dealPosition(variant, deal);
  let along: Position[] = [];
  for (const move of moves) {
    const after = along.at(-1) ?? before;
    const next = applyMove(variant, after, move);
    if (!uncovers(variant, after, move)) {
      along.push(next);
      continue;
    }
    // A move that brings a fill is itself one of the turn's choices.
    const end = move[0] === STOCK ? after : next;
    if (hasLuckLeft(after)) turns.push({ variant, before, along, after: end });
    [before, along] = [next, []];
  }
  return turns;
}

/** A table of how often the coach does each thing when it can, by the rank of the card. The advice in Help rests on it. */
export function habitsIn(variant: Variant, games: readonly PlayedGame[]): string[][] {
  const turns = games.flatMap((game) => turnsOf(variant, game));
  const rows = Object.entries(HABITS).map(([name, habit]) => {
    const chances = turns.flatMap((turn) =>
      habit(turn).map(([card, isTaken]) => ({
        group: Math.floor((stepsUp(baseRank(variant, turn.before), rankOf(card)) - 1) / 4),
        isTaken,
      })),
    );
    const shares = GROUPS.map((_, group) => {
      const own = chances.filter((each) => each.group === group);
      return own.length < 30 ? '–' : percent(own.filter(({ isTaken }) => isTaken).length / own.length);
    });
    return [name, ...shares];
  });
  return [['Habit', ...GROUPS], ...rows];
}
