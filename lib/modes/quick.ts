import { loadHands, quickHand } from '@/lib/deals/quick-hands';
import { isFinished, newGame, type Deal, type Game } from '@/lib/game/game';
import { isInPar } from '@/lib/game/par';
import { addTry, levelChoiceOf, quickSlot, type Store } from '@/lib/progress';
import { MANUAL } from '@/lib/rules/automatic';
import { handsOf, levelOf, LEVELS, type Level } from '@/lib/rules/quick';
import { mainGameOf, type MainId } from '@/lib/rules/variants';
import type { Mode } from './mode';

/** While hands that were missed are due, this share of the deals brings one back. */
const RETURNS = 1 / 3;

/** The one that the player has chosen, or else the one that recent first tries have led to. */
export const levelToDeal = (store: Store, variant: MainId): Level =>
  LEVELS.find((level) => String(level) === store.settings[levelChoiceOf(variant)]) ??
  store.quickHands(variant).level;

function pickHand(store: Store, variant: MainId): number {
  const { now, random } = store.ports;
  const [hands, level] = [store.quickHands(variant), levelToDeal(store, variant)];
  const recent = store.recentDeals(quickSlot(variant));
  const isOther = (hand: number): boolean => hand !== recent.at(-1);
  const anyOf = (some: number[]): number => some[Math.floor(random() * some.length)];

  // A miss may itself have taken the level down by one.
  const isAuto = store.settings[levelChoiceOf(variant)] === 'auto';
  const isNear = (hand: number): boolean => (isAuto ? levelOf(hand) <= level + 1 : levelOf(hand) === level);
  const due = LEVELS.flatMap(handsOf).filter(
    (hand) => hands.isDue(hand, now()) && isNear(hand) && isOther(hand),
  );
  if (due.length > 0 && random() < RETURNS) return anyOf(due);

  // Of the hands met least, one that was passed over here comes last.
  const staleness = (hand: number): number =>
    hands.timesMet(hand) * (recent.length + 1) + recent.indexOf(hand);
  const others = handsOf(level).filter(isOther);
  const least = Math.min(...others.map(staleness));
  return anyOf(others.filter((hand) => staleness(hand) === least));
}

/** No hand begins with a card that goes up by itself. */
const untouched = ({ variant, deal, start, quick }: Deal, replayed: boolean): Game => ({
  ...newGame({ variant, deal, start, quick }, MANUAL),
  replayed,
});

/** The game's hands must have been loaded. */
export function quickGame(variant: MainId, number: number, replayed = false): Game {
  const { deal, start, par } = quickHand(variant, number);
  return untouched({ variant, deal, start, quick: { number, par } }, replayed);
}

/** One short ending after another, each to be cleared in its par. */
export const QUICK: Mode = {
  load: (variant) => loadHands(mainGameOf(variant)),
  next: (store, variant) => quickGame(mainGameOf(variant), pickHand(store, mainGameOf(variant))),
  again: (game) => untouched(game, true),
  countsLeaving: true,
  automation: (_, { autoMove, autoFinish }) => ({
    autoMove: autoMove === 'off' ? 'off' : 'safe',
    autoFinish,
  }),
  score(records, { game, result }, moment) {
    const outcome = isInPar(game) ? 'par' : isFinished(game) ? 'cleared' : 'left';
    const isFirst = !game.replayed && !result.again;
    addTry(records, game.variant, { hand: game.quick!.number, outcome, isFirst }, moment);
    return [];
  },
};
