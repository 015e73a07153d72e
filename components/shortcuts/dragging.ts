import type { HTMLAttributes } from 'svelte/elements';
import type { Shortcut, Store } from '@/lib/progress';

const TYPE = 'application/x-fourfold-shortcut';

/** Attributes for a shortcut's list item, such that another one dropped on it takes its place. */
export function dragging(store: Store, { id }: Shortcut, index: number): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    ondragstart: ({ dataTransfer }) => dataTransfer?.setData(TYPE, id),
    ondragover(event) {
      if (!event.dataTransfer?.types.includes(TYPE)) return;
      event.preventDefault();
      event.currentTarget.dataset.landing = '';
    },
    ondragleave: ({ currentTarget }) => delete currentTarget.dataset.landing,
    ondrop(event) {
      event.preventDefault();
      delete event.currentTarget.dataset.landing;
      const moved = store.shortcuts.shown.find((each) => each.id === event.dataTransfer?.getData(TYPE));
      if (moved) void store.changeShortcuts({ move: moved, to: index });
    },
  };
}
