// The great tree's wood. Its main limbs are drawn, and the rest grows from them towards the room in its crown.
import { points, range, seeded, smooth, type Point } from './pen';

export interface Joint {
  at: Point;
  from?: Joint;
  width: number;
}

const LIMBS = [
  '1652 812, 1648 770, 1638 724, 1644 676, 1640 620, 1622 560, 1628 490',
  '1638 724, 1606 672, 1560 644, 1506 630, 1450 604',
  '1644 690, 1680 650, 1722 616, 1760 560',
  '1640 620, 1676 566, 1696 500',
  '1590 660, 1562 600, 1526 548',
].map((line) => smooth(points(line), 8));

export const CROWN = { centre: [1626, 580], reach: 236, rise: 182, hang: 52 } as const;
const STEP = 4.5;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const nearest = (joints: Joint[], to: Point): Joint =>
  joints.reduce((best, joint) => (distance(joint.at, to) < distance(best.at, to) ? joint : best));

function grow(): Joint[] {
  const random = seeded(5);
  const joints: Joint[] = [];
  for (const limb of LIMBS) {
    let from = joints.length > 0 ? nearest(joints, limb[0]) : undefined;
    for (const at of limb.slice(from ? 1 : 0)) joints.push((from = { at, from, width: 0 }));
  }
  let room = range(1500).map((): Point => {
    const [angle, out] = [random(-0.25, Math.PI + 0.25), random(0.06, 1) ** 0.42];
    const up = Math.sin(angle) * (Math.sin(angle) > 0 ? CROWN.rise : CROWN.hang * 3);
    return [CROWN.centre[0] + Math.cos(angle) * out * CROWN.reach, CROWN.centre[1] - up * out];
  });
  for (let year = 0; year < 70; year++) {
    const pulls = new Map<Joint, Point>();
    for (const goal of room) {
      const joint = nearest(joints, goal);
      const [[x, y], far] = [pulls.get(joint) ?? [0, 0], distance(goal, joint.at)];
      pulls.set(joint, [x + (goal[0] - joint.at[0]) / far, y + (goal[1] - joint.at[1]) / far]);
    }
    for (const [joint, pull] of pulls) {
      // A shoot keeps some of its parent's heading, so that forks are narrow and bends are soft.
      const [{ at }, back] = [joint, joint.from?.at ?? joint.at];
      const [dx, dy] = [0, 1].map(
        (axis) =>
          pull[axis] / Math.hypot(...pull) +
          (0.8 * (at[axis] - back[axis])) / (distance(at, back) || 1) +
          random(-0.2, 0.2),
      );
      const scale = STEP / Math.hypot(dx, dy);
      joints.push({ at: [at[0] + dx * scale, at[1] + dy * scale], from: joint, width: 0 });
    }
    room = room.filter((goal) => distance(nearest(joints, goal).at, goal) > 6.5);
  }
  // A limb is as thick as all that it carries.
  for (const joint of joints.toReversed()) {
    const load = joint.width + 1;
    if (joint.from) joint.from.width += load;
    joint.width = 0.6 * load ** 0.49;
  }
  return joints;
}

export const JOINTS = grow();
