import * as v from 'valibot';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { CurrentGame } from './current-game';
import { LOCAL, type Key } from './key';
import { Origin } from './ledger';
import { isSlot, type Slot } from './slots';
import { Count, listOf, wholeNumber } from './values';

/** This install's name, how many actions it has made, and how many games of each variant it has started. */
export const Install = v.strictObject({
  origin: Origin,
  actions: Count,
  started: v.record(v.string(), wholeNumber(0, 1e8)),
});
export type Install = v.InferOutput<typeof Install>;
export const INSTALL_KEY: Key<Install> = `${LOCAL}install`;

export const DEALS_REMEMBERED = 500;
export const Deals = listOf(wholeNumber(1, LAST_DEAL), DEALS_REMEMBERED);
export const dealsKey = (variant: VariantId): Key<number[]> => `${LOCAL}deals/${variant}`;

export const Aside = v.strictObject({ at: Count, slot: v.custom<Slot>(isSlot), current: CurrentGame });
export type Aside = v.InferOutput<typeof Aside>;
/** A key each, so that damage to one set-aside game spares the rest. */
export const ASIDE_KEYS: readonly Key<Aside>[] = Array.from({ length: 20 }, (_, n) => `${LOCAL}aside/${n}`);

const Subject = v.variant('kind', [
  v.strictObject({ kind: v.literal('damaged') }),
  v.strictObject({ kind: v.literal('set-aside'), variant: v.picklist(VARIANT_IDS), deal: Count }),
  v.strictObject({ kind: v.literal('newer') }),
]);
export type Subject = v.InferOutput<typeof Subject>;

export const NOTICES_KEPT = 12;
const StoredNotice = v.strictObject({ subject: Subject, dismissed: v.boolean() });
export const Notices = listOf(StoredNotice, NOTICES_KEPT);
export const NOTICES_KEY: Key<v.InferOutput<typeof Notices>> = `${LOCAL}notices`;

/** Rises with every write made by a merge, which is how a page tells sync from another tab. */
export const MERGED_KEY: Key<{ stamp: number }> = `${LOCAL}merged`;
