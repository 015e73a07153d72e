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
import { Count, listOf, type Kinds } from '@/lib/progress/storage/kind';
import type { Items } from '@/lib/progress/storage/ports';
import { LARGEST } from '@/lib/progress/storage/values';
import { Choice } from '@/lib/progress/storage/version';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { gameFrom, idFrom, isPlayable, OldGame, older, OldId, SLOT, slotNameFrom, under } from './older';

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

export function currentFrom({ id, left, ended, game: old, ...version }: Current2): games.CurrentGame {
  const current = { ...version, id: idFrom(id), game: gameFrom(old) };
  return ended?.won || games.isWonGame(current)
    ? { ...current, ended: 'won' }
    : { ...current, ...(ended && { ended: 'left' }) };
}

export function asideFrom({ stamp, current, announced }: v.InferOutput<typeof Aside2>): games.Aside {
  // Format 1, whose ids have a dot, counted a game at its first move.
  const ended = current.ended ?? (current.id.includes('.') ? { won: false } : undefined);
  return { stamp, current: currentFrom({ ...current, ended }), announced };
}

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
  // A game that was left is in the statistics, and set aside where it was left.
  for (const [slot, old] of under<Current2>(items, 'v2/game/'))
    if (!old.left) converted[games.GAME_PREFIX + slot] = currentFrom(old);
  for (const [slot, old] of under<v.InferOutput<typeof Waiting2>>(items, 'local/v2/waiting/'))
    converted[games.WAITING_PREFIX + slot] = { ...old, game: gameFrom(old.game) };
  return converted;
}

/** A zero is left empty, and those at the end are left out. */
function unpack(row: string, length: number): number[] {
  const parts = row.split(',');
  return Array.from({ length }, (_, n) => Math.min(parseInt(parts[n] || '0', 36), LARGEST));
}

function sumFrom(origin: string, [sums, streaks, cleared]: string[]): Sum {
  const length = 1 + GROUPS.length * FIGURES.length;
  const [[through, ...all], [clearedTo, ...gone]] = [sums, cleared === 'all' ? sums : cleared].map((row) =>
    unpack(row, length),
  );
  const [time, moves, streak, , lastLoss, run, , runFrom] = unpack(streaks, 8);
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
    lastLoss,
    run,
    runFrom,
  };
}

function resultFrom(origin: string, text: string): { era: number; result: Result } {
  const [id, row] = text.split(' ');
  // The outcome is a win, a leaving, or void: replaced by another ending, or taken back if it does not count either.
  const [stamp, era, at, outcome, counts, group, helped, replayed, time, moves] = unpack(row, 10);
  const won = outcome === 0;
  const result = {
    ...{ origin, stamp, at, game: idFrom(id), deal: 0, group: GROUPS[group] ?? 'any', won, again: !counts },
    ...{ helped: won && helped > 0, replayed: won && replayed > 0, resets: Number(outcome === 2 && !counts) },
    ...{ seconds: won ? Math.floor(time / 1000) : 0, moves: won ? moves : 0 },
  };
  return { era, result };
}

export function resultsOfFormat2(items: Items, variant: VariantId): Results {
  const ledgers = under<string[]>(items, `v2/results/${variant}/`);
  const sums = ledgers.map(([origin, ledger]) => sumFrom(origin, ledger));
  // A new era began whenever a clock had been ahead, so times are pulled back until they are in that order.
  let next = LARGEST;
  const whole = ledgers
    .flatMap(([origin, ledger]) => ledger.slice(3).map((text) => resultFrom(origin, text)))
    .sort((a, b) => b.era - a.era || b.result.at - a.result.at || Number(b.result.won) - Number(a.result.won))
    .map(({ result }) => ({ ...result, at: (next = Math.max(0, Math.min(result.at, next - 1))) }));
  // A few results were kept whole although later ones had been summed.
  return fold({ sums, whole }, new Map(sums.map(({ origin, through }) => [origin, through])));
}
