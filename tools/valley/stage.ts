// Where things stand, in a picture of 1800 × 900. components/styles/valley.css stretches all between the sides, and the
// top of the sky, to fit a window. So whatever has a shape to keep stays within 520 of a side, and 70 from the top.
import type { Point } from './pen';

export const WIDTH = 1800;
export const HEIGHT = 900;
/** The lake's far shore. */
export const HORIZON = 580;
/** The sun or the moon. It lights everything from the right. */
export const ORB: Point = [1668, 226];
