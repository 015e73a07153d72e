import type { FastPosition } from '@/lib/solver/search/fast-position';
import { FEATURE_COUNT, Features, MOST_FEATURES } from './features';

export const UNITS = 48;

export interface Weights {
  /** A row of UNITS for each feature. */
  readonly rows: Float64Array;
  readonly outputs: Float64Array;
}

export const toChance = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
export const toLogOdds = (chance: number): number => Math.log(chance / (1 - chance));

/**
 * Judges a position in which the next card is about to be drawn. Its features' rows are summed into units, and
 * all but the first unit are cut off at zero. One position is much like the last, so only the difference is added.
 */
export class Network {
  readonly features = new Features();
  readonly units = new Float64Array(UNITS);
  private readonly weights: Weights;
  private readonly summed = new Int32Array(MOST_FEATURES);
  private summedCount = 0;
  /** For each feature, how many more times it is to be summed. All zero between calls. */
  private readonly owed = new Int8Array(FEATURE_COUNT);
  private readonly changedRows = new Int32Array(2 * MOST_FEATURES + 4);
  private readonly changes = new Float64Array(2 * MOST_FEATURES + 4);

  constructor(weights: Weights) {
    this.weights = weights;
  }

  /** The log of the odds that the position is won. */
  judge(position: FastPosition): number {
    this.features.describe(position);
    return this.judgeFeatures();
  }

  /** The same, for whatever `features` holds. */
  judgeFeatures(): number {
    this.addRows(this.listChanges());
    const { units } = this;
    const { outputs } = this.weights;
    let sum = outputs[0] * units[0];
    // Half of x + |x| is x cut off at zero, with no branch to mispredict.
    for (let unit = 1; unit < UNITS; unit++)
      sum += 0.5 * outputs[unit] * (units[unit] + Math.abs(units[unit]));
    return sum;
  }

  /** To be called when the weights have changed. */
  forget(): void {
    this.summedCount = 0;
    this.units.fill(0);
  }

  private listChanges(): number {
    const { owed, summed, summedCount } = this;
    const { list, count } = this.features;
    let changed = 0;
    for (let at = 0; at < count; at++) owed[list[at]]++;
    for (let at = 0; at < summedCount; at++) owed[summed[at]]--;
    for (let at = 0; at < summedCount; at++) changed = this.noteChange(summed[at], changed);
    for (let at = 0; at < count; at++) changed = this.noteChange((summed[at] = list[at]), changed);
    this.summedCount = count;
    return changed;
  }

  private noteChange(feature: number, changed: number): number {
    const change = this.owed[feature];
    if (change === 0) return changed;
    this.owed[feature] = 0;
    this.changedRows[changed] = UNITS * feature;
    this.changes[changed] = change;
    return changed + 1;
  }

  /** Four rows at a time, which is where most of the coach's time goes. */
  private addRows(changed: number): void {
    const { units, changedRows, changes } = this;
    const { rows } = this.weights;
    changes[changed] = changes[changed + 1] = changes[changed + 2] = 0;
    for (let at = 0; at < changed; at += 4) {
      const a = changedRows[at],
        b = changedRows[at + 1],
        c = changedRows[at + 2],
        d = changedRows[at + 3];
      const p = changes[at],
        q = changes[at + 1],
        r = changes[at + 2],
        s = changes[at + 3];
      for (let unit = 0; unit < UNITS; unit++) {
        units[unit] += p * rows[a + unit] + q * rows[b + unit] + r * rows[c + unit] + s * rows[d + unit];
      }
    }
  }
}
