// Where the lanterns go, in the units of the valley's picture.

export interface Lantern {
  x: number;
  y: number;
  size: number;
  /** From the tree. The others stand on the lake. */
  hangs: boolean;
}

/** Cards seldom cover the water at the foot of the window or the tree's outer boughs, so those places come first. */
const PLACES = `
  1738 668, 900 872, 760 860, 1040 882, 1690 640, 640 884, 1130 852, 1776 676, 830 888, 1590 618,
  975 850, 560 846, 1200 878, 1456 650, 700 842, 1088 832, 1712 586, 1256 842, 866 836, 1764 560,
  500 818, 1486 604, 606 818, 1180 814, 1672 556, 790 816, 1326 806, 1006 808, 1414 640, 420 796,
  926 800, 1560 580, 330 776, 1400 778, 690 792, 1738 510, 1116 784, 1772 726, 548 778, 1612 530,
  1262 770, 842 772, 1500 548, 250 770, 1456 744, 1040 758, 1690 486, 628 752, 1718 712, 1190 742,
  756 738, 1572 482, 1340 732, 950 728, 560 712, 1636 456, 1110 706, 680 696, 1270 690, 860 684,
  1020 668, 780 656`;

export const LANTERNS: readonly Lantern[] = PLACES.split(',').map((place) => {
  const [x, y] = place.trim().split(' ').map(Number);
  const hangs = x > 1400 && y < 700;
  return { x, y, hangs, size: hangs ? 0.95 : 0.3 + (y - 620) / 300 };
});

/** Lanterns share more of the lake than the picture stretches, so that they do not crowd in a narrow window. */
const [SIDE, MIDDLE] = [420, 960];

/** Its distance from the window's left, as a CSS length. */
export function leftOf({ x }: Lantern): string {
  const across = Math.min(Math.max(x - SIDE, 0), MIDDLE);
  return `calc(${x - across} * var(--unit) + ${across / MIDDLE} * (100% - ${2 * SIDE} * var(--unit)))`;
}
