// Format 2, to today's records.
import * as v from 'valibot';
import * as games from '@/lib/progress/games';
import {
  emptySum,
  FIGURES,
  fold,
  GROUPS,
  totalsFrom,
  type Result,
  type Results,
  type Sum,
} from '@/lib/progress/results';
import { Choice, LARGEST, listOf, type Items, type Kinds } from '@/lib/progress/storage';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import {
  gameFrom,
  idFrom,
  isPlayable,
  OldGame,
  older,
  OldId,
  PLAIN_RESULT,
  SLOT,
  slotNameFrom,
  under,
} from './older';

const Current2 = v.object({
  ...games.CurrentGame.entries,
  ...{ id: OldId, left: v.boolean(), ended: v.optional(v.object({ won: v.boolean() })), game: OldGame },
});
export type Current2 = v.InferOutput<typeof Current2>;

const Waiting2 = v.object({ game: OldGame, dealtFor: games.Waiting.entries.dealtFor });
const Aside2 = v.object({ ...games.Aside.entries, current: Current2 });
const Finished2 = v.object({ ...games.Finished.entries, id: OldId, game: OldGame });

export const ASIDE_2 = older(Aside2, ({ current }) => isPlayable(current.game));
export const FINISHED_2 = older(Finished2);

/** One install's results, as rows of numbers in base 36: its sums, its bests and streaks, its cleared part, and a tail. */
const Row = v.pipe(v.string(), v.maxLength(400), v.regex(/^[0-9a-z,]*$/));
const TailRow = v.pipe(
  v.string(),
  v.regex(/^\S+ [0-9a-z,]{1,120}$/),
  v.check((row) => v.is(OldId, row.split(' ')[0])),
);
const Ledger = v.pipe(listOf(v.string(), 500), v.tupleWithRest([Row, Row, Row], TailRow));

export const KINDS_2: Kinds = [
  [new RegExp(`^v2/game/${SLOT}$`), older(Current2, ({ game }) => isPlayable(game))],
  [new RegExp(`^v2/results/(${VARIANT_IDS.join('|')})/[0-9a-z]{8}$`), older(Ledger)],
  ['v2/setting/lastPlayed', older(Choice)],
  [/^local\/v2\/waiting\//, older(Waiting2, ({ game }) => isPlayable(game))],
  [/^local\/v2\/aside\//, ASIDE_2],
  [/^local\/v2\/history\//, FINISHED_2],
  [/^local\/v2\/own-results\//, older(v.array(v.string()))],
];

/** Format 1, whose ids have a dot, counted a game at its first move, and format 2 took off only those in progress. */
export function currentFrom({ id, left, ended, game, ...version }: Current2): games.CurrentGame {
  const current = { ...version, id: idFrom(id), game: gameFrom(game) };
  if (ended?.won || games.isWonGame(current)) return { ...current, ended: 'won' };
  return ended || (left && id.includes('.')) ? { ...current, ended: 'left' } : current;
}

export const asideFrom = ({ stamp, current, announced }: v.InferOutput<typeof Aside2>): games.Aside => ({
  stamp,
  current: currentFrom({ ...current, left: true }),
  announced,
});

export const finishedFrom = ({ id, game, ...fields }: v.InferOutput<typeof Finished2>): games.Finished => ({
  ...fields,
  id: idFrom(id),
  game: gameFrom(game),
});

export function recordsOfFormat2(items: Items): Items {
  const { 'v2/setting/lastPlayed': lastPlayed, ...others } = items as Record<string, Choice | undefined>;
  const converted: Items = Object.fromEntries(
    Object.entries(others).filter(([key]) => key.includes('v2/setting/')),
  );
  if (lastPlayed) converted[games.LAST_PLAYED_KEY] = { ...lastPlayed, value: slotNameFrom(lastPlayed.value) };
  for (const [slot, old] of under<Current2>(items, 'v2/game/'))
    converted[games.GAME_PREFIX + slot] = currentFrom(old);
  for (const [slot, old] of under<v.InferOutput<typeof Waiting2>>(items, 'local/v2/waiting/')) {
    // A game that was left stays in its slot, where it beats older copies, with the next deal in front of it.
    const behind = items[`v2/game/${slot}`] as Current2 | undefined;
    const over = behind?.left && { over: games.changeOf(behind) };
    converted[games.WAITING_PREFIX + slot] = { ...old, game: gameFrom(old.game), ...over };
  }
  return converted;
}

/** A zero is left empty, and those at the end are left out. */
function unpack(row: string, length: number): number[] {
  const parts = row.split(',');
  return Array.from({ length }, (_, n) => Math.min(parseInt(parts[n] || '0', 36), LARGEST));
}

/** A new era began whenever a clock had been ahead. No clock was a century out. */
const placeOf = (era: number, at: number): number => Math.min(era * 3.2e12 + at, LARGEST);

function sumFrom(origin: string, [sums, streaks, cleared]: string[]): Sum {
  const length = 1 + GROUPS.length * FIGURES.length;
  const [[through, ...all], [clearedTo, ...gone]] = [sums, cleared === 'all' ? sums : cleared].map((row) =>
    unpack(row, length),
  );
  const [time, moves, streak, lossEra, lossAt, run, runEra, runAt] = unpack(streaks, 8);
  const totals = totalsFrom((group, name) => {
    const place = GROUPS.indexOf(group) * FIGURES.length + FIGURES.indexOf(name);
    return Math.max(0, all[place] - gone[place]);
  });
  // Each best is stored one higher.
  const bests = Object.entries({ time, moves, streak }).flatMap(([name, best]) =>
    best ? [[name, best - 1] as const] : [],
  );
  const resets = Number(clearedTo > 0);
  return {
    ...emptySum(origin),
    through,
    resets,
    clearedTo,
    totals,
    bests: Object.fromEntries(bests),
    lastLoss: placeOf(lossEra, lossAt),
    run,
    runFrom: placeOf(runEra, runAt),
  };
}

function resultFrom(origin: string, text: string): Result {
  const [id, row] = text.split(' ');
  // The outcome is a win, a leaving, or void: replaced by another ending, or taken back if it does not count either.
  const [stamp, era, at, outcome, counts, group, helped, replayed, time, moves] = unpack(row, 10);
  const won = outcome === 0;
  return {
    ...PLAIN_RESULT,
    ...(won && { won, helped: helped > 0, replayed: replayed > 0, seconds: Math.floor(time / 1000), moves }),
    origin,
    stamp,
    at: placeOf(era, at),
    ahead: placeOf(era, 0),
    game: idFrom(id),
    group: GROUPS[group] ?? 'any',
    again: !counts,
    resets: Number(outcome === 2 && !counts),
  };
}

export function resultsOfFormat2(items: Items, variant: VariantId): Results {
  const ledgers = under<string[]>(items, `v2/results/${variant}/`);
  const sums = ledgers.map(([origin, ledger]) => sumFrom(origin, ledger));
  const whole = ledgers.flatMap(([origin, ledger]) =>
    ledger.slice(3).map((text) => resultFrom(origin, text)),
  );
  // A few results were kept whole although later ones had been summed.
  return fold({ sums, whole }, new Map(sums.map(({ origin, through }) => [origin, through])));
}
