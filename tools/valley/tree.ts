import { CROWN, JOINTS, type Joint } from './boughs';
import type { Palette } from './palettes';
import {
  mix,
  oval,
  placed,
  points,
  seeded,
  shape,
  shifted,
  sliver,
  stroke,
  times,
  trace,
  type Point,
} from './pen';
import { clump, tuft } from './plants';

const TRUNK =
  'M1622 704Q1631 730 1633 756Q1636 796 1618 812Q1606 821 1588 826Q1612 829 1630 821Q1632 828 1624 835Q1644 832 1653 823Q1668 832 1688 832Q1680 826 1679 821Q1696 826 1714 823Q1684 814 1675 796Q1664 772 1657 742Q1652 716 1654 694L1666 668L1640 690z';
const TRUNK_IN_LIGHT =
  'M1664 672Q1649 686 1647 706Q1645 730 1650 756Q1656 806 1684 829Q1672 814 1671 806Q1684 818 1704 822Q1680 813 1672 797Q1661 772 1654 742Q1649 716 1651 694z';

/** The masses of leaves, from the back of the crown to the front. */
const BEHIND = points('1490 566, 1550 520, 1620 480, 1700 500, 1770 560, 1590 566, 1690 570, 1800 606');
const IN_FRONT = points(
  '1632 436, 1722 462, 1546 462, 1800 516, 1476 520, 1640 500, 1560 534, 1728 540, 1436 586, 1790 600',
);

function wood({ bark, isWinter, leaves }: Palette): string {
  const coat = (colour: string, share: number, [dx, dy]: Point, only: (joint: Joint) => boolean): string =>
    JOINTS.filter((joint) => joint.from && only(joint))
      .map(({ at, from, width }) =>
        stroke(trace(shifted([from!.at, at], dx * width, dy * width)), colour, width * share),
      )
      .join('');
  const holdsSnow = ({ at, from, width }: Joint): boolean =>
    isWinter && width > 1.6 && Math.abs(at[0] - from!.at[0]) > Math.abs(at[1] - from!.at[1]) * 0.7;
  return (
    coat(leaves[3], 1, [0, -0.36], holdsSnow) +
    coat(bark[0], 1, [0, 0], ({ width, at }) => isWinter || (width > 1.7 && at[1] > 470)) +
    coat(mix(bark[0], bark[1], 0.6), 0.26, [0.27, -0.08], ({ width }) => width > 5) +
    shape(TRUNK, bark[0]) +
    shape(TRUNK_IN_LIGHT, mix(bark[0], bark[1], 0.6))
  );
}

/** The last year's shoots, which reach up and away from the trunk. */
function twigs({ bark }: Palette): string {
  const random = seeded(4);
  const shoots = JOINTS.filter(({ width }, n) => width < 4.5 && n % 4 === 0).map(({ at: [x, y] }) => {
    const [heading, length] = [
      Math.atan2(x - CROWN.centre[0], 720 - y) * 0.8 + random(-0.7, 0.7),
      random(10, 26),
    ];
    const [dx, dy] = [Math.sin(heading) * length, -Math.cos(heading) * length];
    return `M${x} ${y}q${dx * 0.7} ${dy * 0.4} ${dx} ${dy - 2}`;
  });
  return stroke(shoots.join(''), bark[0], 0.9, 0.75);
}

function swing({ bark, sand, isWinter, leaves }: Palette): string {
  const rope = mix(sand, bark[1], 0.55);
  return (
    stroke('M1512 632V762M1542 639V762', rope, 1.2) +
    stroke('M1507 763h40', bark[0], 4) +
    stroke('M1507 761h40', isWinter ? leaves[3] : bark[1], 2)
  );
}

export function tree(palette: Palette): string {
  const { leaves, bank, isWinter, season } = palette;
  const random = seeded(9);
  if (isWinter)
    return (
      swing(palette) +
      twigs(palette) +
      wood(palette) +
      shape(sliver([1620, 832], 52, 12) + sliver([1684, 831], 50, 13), mix(bank[0], bank[1], 0.62))
    );
  const leaf = season === 'spring' ? 4.4 : 5.4;
  const mass = ([x, y]: Point): string => {
    // The crown darkens away from the sun.
    const shade = Math.max(0, Math.min(0.55, (y - 440) / 420 + (CROWN.centre[0] - x) / 1100));
    const tones = leaves.map((colour, n) => mix(colour, leaves[Math.max(0, n - 1)], shade));
    return clump([x, y], random(66, 78), tones, leaf, random);
  };
  const falling = times(season === 'summer' ? 0 : 22, (n) =>
    placed(
      [random(1310, 1600), random(620, 800)],
      random(1.2, 2),
      oval([0, 0], 2, 1.1, leaves[2 + (n % 2)]),
      random(0, 180),
    ),
  );
  return (
    BEHIND.map((at) => clump(at, 54, [mix(leaves[0], palette.bark[0], 0.12), leaves[0]], leaf, random)).join(
      '',
    ) +
    swing(palette) +
    wood(palette) +
    IN_FRONT.map(mass).join('') +
    points('1600 830, 1640 836, 1668 836, 1704 829')
      .map((at) => tuft(at, 17, mix(bank[0], bank[1], 0.5), random))
      .join('') +
    falling
  );
}
