import { FEATURE_COUNT } from './features';
import { UNITS, type Weights } from './network';

/** The network learns from quick play, and the coach plays better. This line takes its log-odds to the coach's. */
export interface Calibration {
  slope: number;
  shift: number;
  /** A further shift for each card of the stock, since each is a chance to play better. */
  perCard: number;
}

/** All that training makes for one game. */
export interface Model {
  weights: Weights;
  calibration: Calibration;
}

/** A file is the calibration and the outputs as 32-bit floats, and then the rows as signed bytes. */
const FLOATS = 3 + UNITS;
const BYTES = 4 * FLOATS + FEATURE_COUNT * UNITS;

export const LARGEST_WEIGHT = 127;

/** Each unit is scaled so that its largest weight fills a byte, and its output is scaled back. */
export function encodeModel({ weights: { rows, outputs }, calibration }: Model): ArrayBuffer {
  const largest = new Float64Array(UNITS);
  rows.forEach((weight, at) => (largest[at % UNITS] = Math.max(largest[at % UNITS], Math.abs(weight))));
  const buffer = new ArrayBuffer(BYTES);
  const scaled = outputs.map((output, unit) => output * (largest[unit] / LARGEST_WEIGHT));
  new Float32Array(buffer, 0, FLOATS).set([
    calibration.slope,
    calibration.shift,
    calibration.perCard,
    ...scaled,
  ]);
  new Int8Array(buffer, 4 * FLOATS).set(
    rows.map((weight, at) => Math.round((LARGEST_WEIGHT * weight) / largest[at % UNITS])),
  );
  return buffer;
}

/** The rows stay whole numbers, so their sums are exact, and a judgement never depends on the one before it. */
export function decodeModel(buffer: ArrayBuffer): Model {
  if (buffer.byteLength !== BYTES)
    throw new Error('The coach’s weights do not fit its features. Run npm run train.');
  const [slope, shift, perCard, ...outputs] = new Float32Array(buffer, 0, FLOATS);
  return {
    weights: {
      rows: new Float64Array(new Int8Array(buffer, 4 * FLOATS)),
      outputs: new Float64Array(outputs),
    },
    calibration: { slope, shift, perCard },
  };
}
