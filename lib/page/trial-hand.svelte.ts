import { targetsOf, type Drag, type Marks } from '@/lib/board/marks';
import type { Scene } from '@/lib/board/scene';
import { tap, topOf } from '@/lib/board/taps';
import { FOUNDATION, type Move, type Pile } from '@/lib/rules/position';
import type { Refusal } from '@/lib/rules/refusal';
import { movesToCarry, refusalOfCarry, type Run } from '@/lib/rules/runs';
import { describePile } from '@/lib/text/piles';
import { Pointer } from './pointer';

interface Trial {
  /** Nothing while no move is asked for. */
  scene: () => Scene | undefined;
  oneTap: () => boolean;
  play: (moves: Move[]) => void;
}

/** Takes a move on a board that is not the table, with the table's own gestures. */
export class TrialHand {
  held: Run | undefined;
  refusal: Refusal | undefined;
  readonly #trial: Trial;
  #drag = $state.raw<Drag>();
  #dropped?: Drag;

  constructor(trial: Trial) {
    this.#trial = trial;
    const forgotten = (): undefined => void trial.scene();
    this.held = $derived.by<Run | undefined>(forgotten);
    this.refusal = $derived.by<Refusal | undefined>(forgotten);
  }

  get marks(): Marks {
    const scene = this.#trial.scene();
    return {
      ...{ name: 'trial', held: this.held, drag: this.#drag, describe: describePile },
      targets: scene ? targetsOf(scene, this.held) : [],
      ...{
        pointers: {},
        leftBySafe: [],
        showsKeys: false,
        isCelebrating: false,
        isDealing: false,
        isComplete: true,
      },
    };
  }

  /** Where the cards of the last move were let go, if they were dragged. */
  takeDrop(): Drag | undefined {
    const dropped = this.#dropped;
    this.#dropped = undefined;
    return dropped;
  }

  /** Returns a way to stop. */
  listen(root: HTMLElement): () => void {
    const ended = new AbortController();
    const { signal } = ended;
    let last: Drag | undefined;
    const listener = {
      scene: this.#trial.scene,
      tap: (run: Run) => this.#tap(run),
      toFoundation: (pile: Pile) => this.#carry(topOf(pile), FOUNDATION),
      drag: (drag?: Drag) => void ([this.held, this.#drag, last] = [drag, drag, drag ?? last]),
      drop: (run: Run, to: Pile) => void (this.#dropped = this.#carry(run, to) ? last : undefined),
      tapElsewhere: () => void (this.held = undefined),
      refuse: (refusal: Refusal) => void (this.refusal = refusal),
    };
    new Pointer(root, listener, signal);
    // Enter, Space and screen readers all arrive as a click on a pile's button.
    const onClick = ({ target }: Event): void => {
      if (target instanceof HTMLButtonElement) this.#tap(topOf(target.parentElement!.dataset.pile!), true);
    };
    root.addEventListener('click', onClick, { signal });
    return () => ended.abort();
  }

  #tap(tapped: Run, byKey = false): void {
    const { variant, position } = this.#trial.scene()!;
    const { carry, select } = tap(tapped, {
      variant,
      position,
      selected: this.held,
      oneTap: this.#trial.oneTap(),
      byKey,
    });
    [this.held, this.refusal] = [select, undefined];
    if (carry) this.#carry(carry.run, carry.to);
  }

  #carry(run: Run, to: Pile): boolean {
    const { variant, position } = this.#trial.scene()!;
    const moves = movesToCarry(variant, position, run, to);
    if (moves) this.#trial.play(moves);
    else this.refusal = refusalOfCarry(variant, position, run, to);
    return moves !== undefined;
  }
}
