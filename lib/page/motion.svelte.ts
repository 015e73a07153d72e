import { untrack } from 'svelte';
import type { Drag } from '@/lib/board/marks';
import type { Scene } from '@/lib/board/scene';
import type { Table } from '@/lib/table/table.svelte';
import type { BoardView } from './board-view.svelte';
import { glide, glideDeal, haltAll, prefersStillness } from './glide';
import { loadLate } from './lazy';

/** Animates each change of the board once it is drawn, and plays its sound. */
export class Motion {
  /** Milliseconds from the last change until its cards have landed. */
  landsIn = $state(0);
  readonly #view: BoardView;
  #dealTimer?: number;
  #before?: { scene: Scene; deal: string };
  /** Where dragged cards were last seen. */
  #drag?: Drag;
  /** Whether another game has come to the table since the last drawing. It may be of the same deal. */
  #wasShown = false;

  /** Must be made in a component that is mounted after the board, so that its effects find the cards drawn. */
  constructor(view: BoardView, table: Table) {
    const { root, props } = view;
    this.#view = view;
    table.subscribe(({ type }) => (this.#wasShown = type === 'shown'));
    const isDragging = $derived(view.drag !== undefined);
    $effect(() => void (this.#drag = view.drag ?? this.#drag));
    $effect(() => {
      const { scene, deal } = props;
      const dropped = isDragging ? undefined : this.#drag;
      untrack(() => {
        const before = this.#before;
        const isSameGame = before?.deal === deal && !this.#wasShown;
        this.#wasShown = false;
        if (isDragging) haltAll();
        else this.#drag = undefined;
        this.#before = scene && { scene, deal };
        if (!scene || !before) return;
        if (before.scene.position !== scene.position && table.settings.sounds && document.hasFocus())
          void loadLate(() => import('./sounds')).then((sounds) =>
            sounds?.soundOf(isSameGame ? before.scene.position : undefined, scene.position),
          );
        this.landsIn = isDragging
          ? 0
          : this.#animate(before.scene, scene, isSameGame, dropped, table.game.started);
      });
    });

    const won = $derived(
      props.marks.isCelebrating && !props.scene?.layout.isEnding ? props.scene : undefined,
    );
    $effect(() => {
      const scene = won;
      if (!scene) return;
      const delay = untrack(() => this.landsIn);
      const ended = new AbortController();
      void loadLate(() => import('./celebration')).then((loaded) =>
        loaded?.celebrate(root, scene, delay, ended.signal),
      );
      return () => ended.abort();
    });
  }

  #animate(
    before: Scene,
    scene: Scene,
    isSameGame: boolean,
    dropped: Drag | undefined,
    started: boolean,
  ): number {
    const moves = !document.hidden && !prefersStillness();
    if (moves && isSameGame && before.layout === scene.layout)
      return glide(this.#view.root, before, scene, dropped);
    haltAll();
    if (!moves || isSameGame || started) return 0;
    this.#view.isDealing = true;
    clearTimeout(this.#dealTimer);
    this.#dealTimer = window.setTimeout(
      () => (this.#view.isDealing = false),
      glideDeal(this.#view.root, scene),
    );
    return 0;
  }
}
