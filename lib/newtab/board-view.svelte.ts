import { untrack } from 'svelte';
import type { Size } from '@/lib/board/geometry';
import { layOut } from '@/lib/board/layout';
import { sceneOf, type Scene } from '@/lib/board/scene';
import { spreadOut } from '@/lib/board/spread';
import { dealAddress } from '@/lib/rules/deal-address';
import { isWon } from '@/lib/rules/position';
import type { Advisor } from '@/lib/table/advice/advisor.svelte';
import type { Hand } from '@/lib/table/hand.svelte';
import type { Table } from '@/lib/table/table.svelte';
import { annotate } from '@/lib/view/annotate';
import { draw } from '@/lib/view/draw';
import { glide, glideDeal, haltAll, prefersStillness } from '@/lib/view/glide';

interface Sources {
  table: Table;
  advisor: Advisor;
  hand: Hand;
  isCovered: () => boolean;
}

const sizeOf = (root: HTMLElement): Size => ({ width: root.clientWidth, height: root.clientHeight });

/** Keeps the board's element showing the table's state. */
export class BoardView {
  readonly root: HTMLElement;
  /** The piles as they lie, which is what input is measured against. */
  readonly scene: Scene;
  /** The place that Tab stops at: the one last focused, if this game has it. */
  readonly cursor: string;
  focused = $state<string>();
  /** The places that a pointer and the keyboard are resting on. A tight pile there spreads out. */
  dwelling = $state<string>();
  inspecting = $state<string>();
  /** Milliseconds from the last change until its cards have landed. */
  landsIn = $state(0);
  size: Size;
  #drawn?: { scene: Scene; deal: string };

  /** Must be made where effects can live. */
  constructor(root: HTMLElement, { table, advisor, hand, isCovered }: Sources) {
    this.root = root;
    this.size = $state.raw(sizeOf(root));
    const style = $derived(table.settings.layout);
    const layout = $derived(layOut(table.variant, this.size, style));
    const position = $derived(advisor.advice.demo?.position ?? table.position);
    this.scene = $derived(sceneOf(table.variant, position, layout));
    this.cursor = $derived(
      layout.places.find(({ key }) => key === this.focused)?.key ?? table.variant.tableau[0],
    );
    const shown = $derived(spreadOut(this.scene, this.dwelling ?? this.inspecting));
    const deal = $derived(dealAddress(table.game));
    new ResizeObserver(() => this.measure()).observe(root);

    $effect(() => {
      if (isCovered()) return;
      const [scene, address] = [shown, deal];
      untrack(() => this.#show(scene, address, table.game.started));
    });
    $effect(() => {
      if (isCovered()) return;

      annotate(root, shown, { held: hand.held, hint: advisor.advice.hint?.move, cursor: this.cursor });
    });
    const isCelebrating = $derived(isWon(table.position) && !isCovered());
    $effect(() => {
      if (!isCelebrating) return;
      const { scene } = this;
      const delay = untrack(() => this.landsIn);
      const ended = new AbortController();
      void import('@/lib/view/celebration').then(({ celebrate }) =>
        celebrate(root, scene, delay, ended.signal),
      );
      return () => ended.abort();
    });
  }

  measure(): void {
    const size = sizeOf(this.root);
    if (size.width !== this.size.width || size.height !== this.size.height) this.size = size;
  }

  #show(scene: Scene, deal: string, started: boolean): void {
    const { root } = this;
    const before = this.#drawn;
    const redraw = (): void => draw(root, scene);
    const still = !before || document.hidden || prefersStillness();
    this.#drawn = { scene, deal };
    this.landsIn = 0;
    root.dataset.deal = deal;
    if (!still && before.deal === deal && before.scene.layout === scene.layout) {
      this.landsIn = glide(root, before.scene, scene, redraw);
      return;
    }
    haltAll();
    redraw();
    if (!still && before.deal !== deal && !started) glideDeal(root, scene);
  }
}
