import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { VariantId } from '@/lib/rules/variants';
import { Coach, isLearnt } from '@/lib/solver/coach/coach';
import { decodeModel, encodeModel, type Model } from '@/lib/solver/coach/model';

const FOLDER = join(import.meta.dirname, '../../lib/solver/coach/models');

export const modelFile = (variant: VariantId): string => join(FOLDER, `${variant}.bin`);

export const readModel = (variant: VariantId): Model =>
  decodeModel(new Uint8Array(readFileSync(modelFile(variant))).buffer);

export function writeModel(variant: VariantId, model: Model): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(modelFile(variant), new Uint8Array(encodeModel(model)));
}

const coaches: Partial<Record<VariantId, Coach>> = {};

export const coachFor = (variant: VariantId): Coach =>
  (coaches[variant] ??= new Coach(variant, isLearnt(variant) ? readModel(variant) : undefined));
