// Older formats in, today's out. Nothing else knows what they held.
import { isWonGame, type KeptGames } from '@/lib/progress/games';
import { encodeResults, mergeResults, resultsKey } from '@/lib/progress/results';
import { isValid, type Items, type Kind, type Kinds } from '@/lib/progress/storage';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { asFormat2, KINDS_1, resultsOfFormat1 } from './format-1';
import * as two from './format-2';
import { under } from './older';

export const OLDER_KINDS: Kinds = [...KINDS_1, ...two.KINDS_2];

/** Valid older records as today's. Merging them in is harmless twice. */
export function migrate(older: Items): { records: Items; kept: KeptGames } {
  // Format 2 left the games of format 1 where they were in other copies, so beside its own they are stale.
  const first = Object.fromEntries(Object.entries(asFormat2(older)).filter(([key]) => !(key in older)));
  const all = { ...older, ...first };
  const results = VARIANT_IDS.flatMap((variant) => {
    const inProgress = under<two.Current2>(all, `v2/game/${variant}`).flatMap(([, old]) =>
      old.left || isWonGame(two.currentFrom(old)) ? [] : old.id,
    );
    const lines = encodeResults(
      mergeResults(resultsOfFormat1(older, variant, inProgress), two.resultsOfFormat2(older, variant)),
    );
    return lines.length > 0 ? [[resultsKey(variant), lines] as const] : [];
  });
  const listed = <Old>(prefix: string): Old[] => under<Old>(all, prefix).map(([, old]) => old);
  return {
    records: { ...two.recordsOfFormat2(all), ...Object.fromEntries(results) },
    kept: {
      asides: listed<never>('local/v2/aside/').map(two.asideFrom),
      finished: listed<never>('local/v2/history/').map(two.finishedFrom),
    },
  };
}

/** The lists of games in a backup of any format, not yet checked. An older one that is damaged becomes null. */
export function listsIn(file: Record<string, unknown[] | undefined>): Record<keyof KeptGames, unknown[]> {
  const { asides = [], finished = [], setAside = [], history = [] } = file;
  const converted = (list: unknown[], kind: Kind, convert: (old: never) => unknown): unknown[] =>
    list.map((old) => (isValid(kind, old) ? convert(old as never) : null));
  return {
    asides: [...asides, ...converted(setAside, two.ASIDE_2, two.asideFrom)],
    finished: [...finished, ...converted(history, two.FINISHED_2, two.finishedFrom)],
  };
}
