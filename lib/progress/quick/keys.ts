// The first frame reads this file, so it imports no schema.
import type { Key } from '@/lib/progress/storage';
import type { VariantId } from '@/lib/rules/variants';

export const handsKey = (variant: VariantId): Key<Record<'met' | 'cleared' | 'inPar', string>> =>
  `v3/quick/${variant}`;
