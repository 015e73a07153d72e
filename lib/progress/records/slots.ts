import { isMain, VARIANT_IDS, type VariantId } from '@/lib/rules/variants';

/** A place for one game in progress. The daily challenge has its own, so that it displaces nothing. */
export interface Slot {
  readonly variant: VariantId;
  readonly daily: boolean;
}

export const SLOTS: readonly Slot[] = VARIANT_IDS.flatMap((variant) =>
  (isMain(variant) ? [false, true] : [false]).map((daily) => ({ variant, daily })),
);

export const slotOf = ({ variant, daily }: { variant: VariantId; daily?: string }): Slot => ({
  variant,
  daily: daily !== undefined,
});

export const ordinary = (variant: VariantId): Slot => ({ variant, daily: false });

export const slotName = ({ variant, daily }: Slot): string => (daily ? `${variant}/daily` : variant);

export const isSameSlot = (a: Slot, b: Slot): boolean => a.variant === b.variant && a.daily === b.daily;

export const isSlot = (value: unknown): value is Slot =>
  Object.keys(value ?? {}).length === 2 && SLOTS.some((slot) => isSameSlot(slot, value as Slot));
