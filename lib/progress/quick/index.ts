// What the player has made of each quick hand. It only ever grows, so copies merge without loss in about 2 kB a game.
import * as v from 'valibot';
import { dayNumber, localDate } from '@/lib/deals/calendar';
import {
  bitsSchema,
  countBits,
  digitAt,
  highestOf,
  unionOf,
  withBit,
  withDigit,
} from '@/lib/progress/results';
import { CHOICE, choose, kind } from '@/lib/progress/storage';
import type { Choice, Key, Kinds, Moment, Records } from '@/lib/progress/storage';
import { LAST_HAND, levelOf, LEVELS, type Level } from '@/lib/rules/quick';
import { MAIN_IDS, type VariantId } from '@/lib/rules/variants';
import { handsKey } from './keys';

/**
 * `met` has a digit for each hand: 8 for each time that it has been dealt and played, plus what came of the last time.
 * That is the day of the week on which it was missed, or `MADE`. A later time always gives a higher digit.
 */
const Hands = v.strictObject({
  met: bitsSchema(6 * LAST_HAND),
  cleared: bitsSchema(LAST_HAND),
  inPar: bitsSchema(LAST_HAND),
});
type Hands = v.InferOutput<typeof Hands>;

const NONE: Hands = { met: '', cleared: '', inPar: '' };
const [WEEK, MADE, MEETING, HIGHEST] = [7, 7, 8, 63];
const DAYS_AWAY = 3;

/** A hand in par climbs one rung and a miss falls three, which balances where three in four are made. */
const RUNGS = { aLevel: 5, first: 1, up: 1, down: 3 };

const ladderKey = (variant: VariantId): Key<Choice> => `${handsKey(variant)}/rung`;

const merge = (a: Hands, b: Hands): Hands => ({
  met: highestOf(a.met, b.met),
  cleared: unionOf(a.cleared, b.cleared),
  inPar: unionOf(a.inPar, b.inPar),
});

export const QUICK_KINDS: Kinds = MAIN_IDS.flatMap((variant): Kinds => [
  [handsKey(variant), kind(Hands, { merge })],
  [ladderKey(variant), CHOICE],
]);

const handsIn = (records: Records, variant: VariantId): Hands => records.get(handsKey(variant)) ?? NONE;

const weekdayAt = (now: number): number => Math.abs(dayNumber(localDate(new Date(now)))) % WEEK;

function rungIn(records: Records, variant: VariantId): number {
  const rung = records.get(ladderKey(variant))?.value;
  const isRung = typeof rung === 'number' && rung >= 0 && rung < LEVELS.length * RUNGS.aLevel;
  return isRung ? rung : RUNGS.first;
}

/** One game's quick hands, for reading. */
export interface QuickHands {
  cleared: number;
  inPar: number;
  /** Where recent first tries have led. */
  level: Level;
  /** The way up to the next level, in hands made. */
  climbed: { rung: number; of: number };
  timesMet(hand: number): number;
  /** Whether it was missed when it was last met. */
  isMissed(hand: number): boolean;
  /** Whether that was some days ago. */
  isDue(hand: number, now: number): boolean;
}

export function quickHandsIn(records: Records, variant: VariantId): QuickHands {
  const { met, cleared, inPar } = handsIn(records, variant);
  const timesMet = (hand: number): number => Math.floor(digitAt(met, hand - 1) / MEETING);
  const outcomeOf = (hand: number): number => (timesMet(hand) > 0 ? digitAt(met, hand - 1) % MEETING : MADE);
  const isMissed = (hand: number): boolean => outcomeOf(hand) !== MADE;
  return {
    cleared: countBits(cleared, 0, LAST_HAND),
    inPar: countBits(inPar, 0, LAST_HAND),
    level: LEVELS[Math.floor(rungIn(records, variant) / RUNGS.aLevel)],
    climbed: { rung: rungIn(records, variant) % RUNGS.aLevel, of: RUNGS.aLevel },
    timesMet,
    isMissed,
    isDue: (hand, now) => isMissed(hand) && (weekdayAt(now) + WEEK - outcomeOf(hand)) % WEEK >= DAYS_AWAY,
  };
}

export interface Try {
  hand: number;
  outcome: 'par' | 'cleared' | 'left';
  /** False if the player had just seen the hand, and chose to play it again. */
  isFirst: boolean;
}

/** Making an easier hand, or missing a harder one, says nothing new of the player. */
function climb(records: Records, variant: VariantId, { hand, outcome }: Try, moment: Moment): void {
  const [rung, { level }] = [rungIn(records, variant), quickHandsIn(records, variant)];
  if (outcome === 'par' ? levelOf(hand) < level : levelOf(hand) > level) return;
  const next = outcome === 'par' ? rung + RUNGS.up : rung - RUNGS.down;
  choose(records, ladderKey(variant), Math.max(0, Math.min(next, LEVELS.length * RUNGS.aLevel - 1)), moment);
}

export function addTry(records: Records, variant: VariantId, attempt: Try, moment: Moment): void {
  const { hand, outcome, isFirst } = attempt;
  const before = quickHandsIn(records, variant);
  const digit = MEETING * (before.timesMet(hand) + 1) + (outcome === 'par' ? MADE : weekdayAt(moment.now));
  const learnt = {
    met: isFirst ? withDigit(hand - 1, Math.min(digit, HIGHEST)) : '',
    cleared: outcome === 'left' ? '' : withBit('', hand - 1),
    inPar: outcome === 'par' ? withBit('', hand - 1) : '',
  };
  if (isFirst && !before.isMissed(hand)) climb(records, variant, attempt, moment);
  records.set(handsKey(variant), merge(handsIn(records, variant), learnt));
}
