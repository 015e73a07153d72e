import { arrowFor, type Arrow } from '@/lib/board/arrow';
import type { Size } from '@/lib/board/geometry';
import { layOut } from '@/lib/board/layout';
import { pointersAt, targetsOf, type Drag, type Marks } from '@/lib/board/marks';
import { keepingPiles, sceneOf, type Scene } from '@/lib/board/scene';
import { spreadOut } from '@/lib/board/spread';
import { lastMoved } from '@/lib/game/game';
import type { LeftCard } from '@/lib/rules/automatic';
import { dealAddress } from '@/lib/rules/deal-address';
import { FOUNDATION, isWon, positionFromText, positionToText } from '@/lib/rules/position';
import type { Advisor } from '@/lib/table/advisor.svelte';
import type { Hand } from '@/lib/table/hand.svelte';
import type { Table } from '@/lib/table/table.svelte';
import { describePile } from '@/lib/text/piles';

interface Sources {
  table: Table;
  advisor: Advisor;
  hand: Hand;
  /** Whether the message on show speaks of the foundations. */
  showsGoal: () => boolean;
  isCovered: () => boolean;
  leftBySafe: () => readonly LeftCard[];
}

const sizeOf = (root: HTMLElement): Size => ({ width: root.clientWidth, height: root.clientHeight });

const pointersAtGoal = (scene: Scene): Marks['pointers'] =>
  Object.fromEntries(scene.piles.filter(({ pile }) => pile === FOUNDATION).map(({ key }) => [key, 'goal']));

/** Works out what the Board component shows, from the table and the size of the element that holds it. */
export class BoardView {
  readonly root: HTMLElement;
  /** The piles as they lie, which is what input is measured against. */
  readonly scene: Scene;
  readonly props: {
    readonly scene: Scene | undefined;
    readonly deal: string;
    readonly marks: Marks & { cursor: string };
    readonly arrows: Arrow[];
  };
  focused = $state<string>();
  /** The places that a pointer and the keyboard are resting on. A tight pile there spreads out. */
  dwelling = $state<string>();
  inspecting = $state<string>();
  drag = $state.raw<Drag>();
  showsKeys = $state(false);
  isDealing = $state(false);
  isComplete = $state(false);
  /** Whether the player has come back to this game, and has not yet moved in it. */
  isBack = $state(true);
  /** A pointer is down on the table. */
  isPressed = $state(false);
  size: Size;
  #last?: Scene;

  constructor(root: HTMLElement, { table, advisor, hand, showsGoal, isCovered, leftBySafe }: Sources) {
    this.root = root;
    this.size = $state.raw(sizeOf(root));
    const style = $derived(table.settings.layout);
    const stockOnRight = $derived(table.settings.stockOnRight);
    // As text, since each reading of a stored game makes its start anew.
    const start = $derived(table.game.start && positionToText(table.game.start));
    const layout = $derived(
      layOut(
        table.variant,
        this.size,
        { layout: style, stockOnRight },
        start ? positionFromText(start) : undefined,
      ),
    );
    const position = $derived(advisor.demo?.position ?? table.position);
    this.scene = $derived((this.#last = keepingPiles(sceneOf(table.variant, position, layout), this.#last)));
    const hint = $derived(advisor.hinted?.move);
    // A spread pile covers others, so none spreads while a destination matters.
    const spread = $derived((hand.held ?? hint) ? undefined : (this.dwelling ?? this.inspecting));
    const shown = $derived(isCovered() ? undefined : spreadOut(this.scene, spread));
    const targets = $derived(targetsOf(this.scene, hand.held));
    const pointers = $derived.by(() => {
      if (hint) return pointersAt(this.scene, hint);
      return showsGoal() && !hand.held ? pointersAtGoal(this.scene) : {};
    });
    const cursor = $derived(
      layout.places.find(({ key }) => key === this.focused)?.key ?? table.variant.tableau[0],
    );
    const drag = $derived(this.drag);
    const showsKeys = $derived(this.showsKeys);
    const isDealing = $derived(this.isDealing);
    const isComplete = $derived(this.isComplete);
    const left = $derived(advisor.demo ? [] : leftBySafe().map(({ pile }) => pile));
    const last = $derived(this.isBack && !advisor.demo ? lastMoved(table.game) : undefined);
    const advised = $derived(hint ?? advisor.demo?.next);
    const arrows = $derived(advised ? [arrowFor(this.scene, advised)] : []);

    // Getters, so that each part of the board follows only what it reads.
    const marks: BoardView['props']['marks'] = {
      name: 'table',
      get held() {
        return hand.held;
      },
      get drag() {
        return drag;
      },
      get targets() {
        return targets;
      },
      get pointers() {
        return pointers;
      },
      get cursor() {
        return cursor;
      },
      get showsKeys() {
        return showsKeys;
      },
      get isCelebrating() {
        return isWon(table.position);
      },
      get isDealing() {
        return isDealing;
      },
      get isComplete() {
        return isComplete;
      },
      get leftBySafe() {
        return left;
      },
      get lastMoved() {
        return last;
      },
      describe: describePile,
    };
    const deal = $derived(dealAddress(table.game));
    this.props = {
      get scene() {
        return shown;
      },
      get deal() {
        return deal;
      },
      get arrows() {
        return arrows;
      },
      marks,
    };
    let shownBefore = table.position;
    table.subscribe(({ type }) => {
      if (table.position !== shownBefore) this.isBack = type === 'shown' || type === 'updated';
      shownBefore = table.position;
    });

    // The board never moves under the hand: a change of size waits until the cards have been let go.
    let measured = $state.raw(this.size);
    new ResizeObserver(() => (measured = sizeOf(root))).observe(root);
    $effect.pre(() => {
      const isSame = measured.width === this.size.width && measured.height === this.size.height;
      const isHeld = this.isPressed || (hand.held && measured.width === this.size.width);
      if (!isSame && !isHeld) this.size = measured;
    });
  }
}
