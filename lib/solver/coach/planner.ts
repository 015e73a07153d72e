import type { Move } from '@/lib/rules/position';
import { NO_CARD, type FastPosition } from '@/lib/solver/search/fast-position';
import { mix } from '@/lib/solver/search/graph';

/** What a card may lie on, besides another card. */
const SPACE = 52;
const FOUNDATION = 53;
const WASTE = 54;

/** A position that moves alone reach, and the shortest way to it that has been found. */
export interface Plan {
  readonly worth: number;
  /** The plan that this one adds a move to. Moves are told by cards, since a plan stands for any order of the piles. */
  before: Plan | undefined;
  card: number;
  onto: number;
  /** The number of moves that are not to a foundation. */
  length: number;
  /** Its worth, less the charge for its length. */
  score: number;
  isExplored: boolean;
}

/** Scattered numbers of 46 bits, for each card on each thing. Their sums are exact, and too long to be equal by chance. */
const KEYS = Float64Array.from(
  { length: 52 * 64 },
  (_, n) => mix(mix(mix(n, 1), 2), 3) * 2 ** 14 + (mix(mix(mix(n, 4), 5), 6) >>> 18),
);
const keyOf = (card: number, on: number): number => KEYS[64 * card + on];

/**
 * Searches, best first, among the positions that can be reached without uncovering a card. A plan that makes a space
 * for the stock to fill stops there, with the space still empty.
 */
export class Planner {
  private readonly position: FastPosition;
  private readonly chargePerMove: number;
  /** The moves that have been tried on the position, each as 16 × from + to. */
  private readonly trail: number[] = [];
  /** Stands for what each card lies on, and so is the same for any order of the piles. */
  private key = 0;

  constructor(position: FastPosition, chargePerMove: number) {
    this.position = position;
    this.chargePerMove = chargePerMove;
  }

  /** About `count` plans, of which the first makes no choice at all. The position is left as it was. */
  explore(count: number, judge: (position: FastPosition) => number): Plan[] {
    const { position, trail } = this;
    const plans: Plan[] = [];
    const byKey = new Map<number, Plan>();
    const start = trail.length;
    const meet = (before: Plan | undefined, card: number, onto: number): void => {
      this.playSpareCards();
      const length = before ? before.length + +(onto !== FOUNDATION) : 0;
      const known = byKey.get(this.key);
      if (known && known.length <= length) return;
      const worth = known ? known.worth : judge(position);
      const score = worth - this.chargePerMove * length;
      if (known) return void Object.assign(known, { before, card, onto, length, score, isExplored: false });
      const plan = { worth, before, card, onto, length, score, isExplored: false };
      plans.push(plan);
      byKey.set(this.key, plan);
    };
    meet(undefined, NO_CARD, NO_CARD);
    for (let next: Plan | undefined = plans[0]; next && plans.length < count; next = bestUnexplored(plans)) {
      this.takeBackTo(start);
      this.follow(next);
      if (position.isWon()) break;
      next.isExplored = true;
      if (!this.awaitsFill()) this.tryEachMove(next, meet);
    }
    this.takeBackTo(start);
    return plans;
  }

  /** Makes a plan's moves, from the position that it was made in. */
  follow({ before, card, onto }: Plan): void {
    const { position } = this;
    if (before) {
      this.follow(before);
      let to = position.foundation;
      if (onto !== FOUNDATION) to = onto === SPACE ? position.heights.indexOf(0) : position.pileOf(onto);
      this.move(position.pileOf(card), to);
    }
    this.playSpareCards();
  }

  awaitsFill(): boolean {
    return this.position.nextTurnedOnto() !== this.position.waste;
  }

  /** Moves a chosen card of the stock. */
  uncover(card: number, to: number): void {
    this.position.bringToTop(card);
    this.move(this.position.stock, to);
  }

  /** What `look` makes of the position after `change`, which is then taken back. */
  supposing<Result>(change: () => void, look: () => Result): Result {
    const start = this.trail.length;
    change();
    const result = look();
    this.takeBackTo(start);
    return result;
  }

  movesOf(plan: Plan): Move[] {
    const start = this.trail.length;
    return this.supposing(
      () => this.follow(plan),
      () => this.trail.slice(start).map((move) => this.position.name(move >> 4, move & 15)),
    );
  }

  private tryEachMove(plan: Plan, meet: (before: Plan, card: number, onto: number) => void): void {
    const { position } = this;
    const { waste, foundation, heights } = position;
    const start = this.trail.length;
    for (let from = 0; from <= waste; from++) {
      const card = position.top(from);
      if (card === NO_CARD) continue;
      if (position.fitsFoundation(card)) {
        this.move(from, foundation);
        meet(plan, card, FOUNDATION);
        this.takeBackTo(start);
      }
      // One space is as good as another, and as the pile that a lone card is in.
      let wantsSpace = from === waste || heights[from] > 1;
      for (let to = 0; to < waste; to++) {
        const onto = position.top(to);
        if (to === from || !position.builds(card, onto) || (onto === NO_CARD && !wantsSpace)) continue;
        if (onto === NO_CARD) wantsSpace = false;
        this.move(from, to);
        meet(plan, card, onto === NO_CARD ? SPACE : onto);
        this.takeBackTo(start);
      }
    }
  }

  /** A card is spare once any card that could be built on it could go up instead. The lowest go first, and a base card is never kept as a bridge. */
  private playSpareCards(): void {
    const { position } = this;
    const { foundations } = position;
    while (!this.awaitsFill()) {
      const lowest = Math.min(foundations[0], foundations[1], foundations[2], foundations[3]);
      let spare = 4 * (lowest + 2);
      for (let pile = 0; pile <= position.waste; pile++) {
        const card = position.top(pile);
        if (card >= spare || !position.fitsFoundation(card)) continue;
        // When to bring a fill is a choice, unless the card is of the lowest rank left.
        if (card >> 2 === lowest || !position.bringsFill(pile)) spare = card;
      }
      if (spare >> 2 > lowest + 1) return;
      this.move(position.pileOf(spare), position.foundation);
    }
  }

  private move(from: number, to: number): void {
    this.shift(from, to);
    this.trail.push(16 * from + to);
  }

  private takeBackTo(length: number): void {
    while (this.trail.length > length) {
      const move = this.trail.pop()!;
      this.shift(move & 15, move >> 4);
    }
  }

  private shift(from: number, to: number): void {
    this.key -= this.keyOfTop(from);
    this.position.move(from, to);
    this.key += this.keyOfTop(to);
  }

  private keyOfTop(pile: number): number {
    const { position } = this;
    const card = position.top(pile);
    if (pile >= position.waste) return keyOf(card, pile === position.foundation ? FOUNDATION : WASTE);
    return keyOf(card, position.heights[pile] > 1 ? position.top(pile, 1) : SPACE);
  }
}

function bestUnexplored(plans: readonly Plan[]): Plan | undefined {
  let best: Plan | undefined;
  for (const plan of plans) if (!plan.isExplored && (!best || plan.score > best.score)) best = plan;
  return best;
}

export const bestOf = (plans: readonly Plan[]): Plan =>
  plans.reduce((best, plan) => (plan.score > best.score ? plan : best));
