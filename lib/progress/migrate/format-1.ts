// Format 1: games and settings become those of format 2, and statistics become today's results.
import * as v from 'valibot';
import {
  bitsSchema,
  countBits,
  emptySum,
  hasBit,
  addTotals,
  type Result,
  type Results,
} from '@/lib/progress/results';
import { Count, listOf, marksOf, Origin, plus, wholeNumber } from '@/lib/progress/storage';
import type { Items, Kinds } from '@/lib/progress/storage';
import type { VariantId } from '@/lib/rules/variants';
import type { Current2 } from './format-2';
import { idFrom, isPlayable, OldGame, older, OldId, PLAIN_RESULT, SLOT, slotNameFrom, under } from './older';

const VARIANTS: readonly VariantId[] = ['four-seasons', 'four-leaf-clovers'];
const VARIANT = `(${VARIANTS.join('|')})`;

const { replayed: restarted, ...FIELDS } = OldGame.entries;
const Game1 = v.object({ ...FIELDS, restarted });
type Game1 = v.InferOutput<typeof Game1>;
const gameFrom = ({ restarted: replayed, ...fields }: Game1): OldGame => ({ ...fields, replayed });

const Trail = v.pipe(listOf(v.strictTuple([Origin, Count]), 12), v.minLength(1));
const Current1 = v.object({ id: OldId, trail: Trail, left: v.boolean(), game: Game1 });
type Current1 = v.InferOutput<typeof Current1>;

function currentFrom({ id, trail, left, game }: Current1, at: number): Current2 {
  const marks = marksOf(trail[0], trail);
  return { id, at, since: at, seen: marks, trail: marks, left, game: gameFrom(game) };
}

const Aside1 = v.object({ at: Count, current: Current1 });
const Setting1 = v.object({ stamp: Count, value: v.unknown() });
type Setting1 = v.InferOutput<typeof Setting1>;
const Notices1 = v.array(
  v.object({ subject: v.object({ deal: v.optional(Count) }), dismissed: v.boolean() }),
);

/** What became of 4,096 games begun on one install. Those below `floor` were reset. `stamp` is when the last began. */
const PAGE_SIZE = 4096;
const Page = v.strictObject({
  ...{ started: wholeNumber(0, PAGE_SIZE), floor: wholeNumber(0, PAGE_SIZE), stamp: Count },
  won: bitsSchema(PAGE_SIZE),
  best: v.strictObject({ time: v.optional(Count), moves: v.optional(Count), streak: v.optional(Count) }),
});
type Page = v.InferOutput<typeof Page>;
const pageOf = (id: string): string => `${id.slice(0, 8)}/${Math.floor(Number(id.slice(9)) / PAGE_SIZE)}`;
const indexOf = (id: string): number => Number(id.slice(9)) % PAGE_SIZE;

/** When each of the last games ended, the streak before it, and its id. */
const MOST_RECENT = 32;
const Recent = listOf(v.strictTuple([Count, Count, OldId]), MOST_RECENT);

export const KINDS_1: Kinds = [
  [new RegExp(`^v1/game/${SLOT}$`), older(Current1, ({ game }) => isPlayable(gameFrom(game)))],
  [/^local\/v1\/waiting\//, older(Game1, (game) => isPlayable(gameFrom(game)))],
  [/^local\/v1\/aside\//, older(Aside1, ({ current }) => isPlayable(gameFrom(current.game)))],
  [/^(local\/)?v1\/setting\/\w+$/, older(Setting1)],
  [
    new RegExp(`^v1/ledger/${VARIANT}/[0-9a-z]{8}/(0|[1-9]\\d{0,5})$`),
    older(Page, (page) => page.floor <= page.started && !Object.hasOwn(page, 'constructor')),
  ],
  [new RegExp(`^v1/recent/${VARIANT}$`), older(Recent)],
  ['v1/reset', older(v.strictObject({ stamp: Count }))],
  ['local/v1/notices', older(Notices1)],
  ['local/v1/install', older(v.object({}))],
];

/** Its games and settings in the shapes of format 2. */
export function asFormat2(items: Items): Items {
  const converted: Items = {};
  for (const place of ['', 'local/']) {
    for (const [name, { stamp, value }] of under<Setting1>(items, `${place}v1/setting/`)) {
      // Its settings did not say who changed them, and its one difficulty was that of both games.
      for (const field of name === 'difficulty' ? VARIANTS.map((id) => `${name}/${id}`) : [name])
        converted[`${place}v2/setting/${field}`] = { at: stamp, seen: [['release1', stamp]], value };
    }
  }
  const lastPlayed = items['v1/setting/lastPlayed'] as Setting1 | undefined;
  for (const [slot, old] of under<Current1>(items, 'v1/game/')) {
    // It did not note when a game was played, so that is worked out from when it was begun, or turned to.
    const page = items[`v1/ledger/${old.game.variant}/${pageOf(old.id)}`] as Page | undefined;
    const turnedTo = lastPlayed && slotNameFrom(lastPlayed.value) === slot ? lastPlayed.stamp : 0;
    converted[`v2/game/${slot}`] = currentFrom(
      old,
      Math.max(plus(page?.stamp ?? 0, old.game.elapsed), turnedTo),
    );
  }
  for (const [slot, game] of under<Game1>(items, 'local/v1/waiting/'))
    converted[`local/v2/waiting/${slot}`] = { game: gameFrom(game) };
  const notices = (items['local/v1/notices'] ?? []) as v.InferOutput<typeof Notices1>;
  for (const [place, { at, current }] of under<v.InferOutput<typeof Aside1>>(items, 'local/v1/aside/')) {
    const announced = notices.some(
      ({ subject, dismissed }) => subject.deal === current.game.deal && !dismissed,
    );
    converted[`local/v2/aside/first-${place}`] = { stamp: at, current: currentFrom(current, at), announced };
  }
  return converted;
}

/** Each page becomes a sum, less the recent games, which become whole results, and less those still `inProgress`. */
export function resultsOfFormat1(items: Items, variant: VariantId, inProgress: string[]): Results {
  const recent = (items[`v1/recent/${variant}`] ?? []) as v.InferOutput<typeof Recent>;
  const resetAt = (items['v1/reset'] as { stamp: number } | undefined)?.stamp ?? -1;
  const through = recent.length === MOST_RECENT ? Math.max(0, recent[0][0] - 1) : 0;
  const whole: Result[] = [];
  const sums = under<Page>(items, `v1/ledger/${variant}/`).map(([name, page]) => {
    const origin = name.replace('/', '.');
    const { started, floor, best } =
      page.stamp <= resetAt ? { ...page, floor: page.started, best: {} } : page;
    const isHere = (id: string): boolean => id.includes('.') && pageOf(id) === name && indexOf(id) < started;
    const counts = (id: string): boolean => isHere(id) && indexOf(id) >= floor;
    const isWon = (id: string): boolean => hasBit(page.won, indexOf(id));
    for (const [at, , id] of recent.filter(([, , each]) => isHere(each))) {
      const named = { origin, stamp: at, at, game: idFrom(id) };
      whole.push({
        ...PLAIN_RESULT,
        ...named,
        group: 'earlier',
        won: isWon(id),
        resets: Number(!counts(id)),
      });
    }
    const apart = [
      ...new Set([...recent.map(([, , id]) => id), ...inProgress.filter((id) => !isWon(id))]),
    ].filter(counts);
    const won = countBits(page.won, floor, started) - apart.filter(isWon).length;
    const earlier = { played: started - floor - apart.length, won, helped: 0, seconds: 0 };
    const run = recent.length > 0 && counts(recent[0][2]) ? recent[0][1] : 0;
    return {
      ...{ ...emptySum(origin), through, resets: Number(floor > 0), clearedTo: floor },
      ...{
        totals: addTotals([{ earlier }]),
        bests: best,
        run,
        runFrom: run && Math.max(0, recent[0][0] - 1),
      },
    };
  });
  return { sums, whole };
}
