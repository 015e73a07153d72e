import type { Scene } from '@/lib/board/scene';
import { isWon } from '@/lib/rules/position';
import type { Hand } from '@/lib/table/hand.svelte';
import type { Table } from '@/lib/table/table.svelte';
import type { Announcer } from './announcer.svelte';
import type { BoardView } from './board-view.svelte';

/** What input acts on. */
export interface Controls {
  table: Table;
  hand: Hand;
  announcer: Announcer;
  view: BoardView;
  /** False under a cover, a dialog or the menu. */
  takesKeys(): boolean;
  /** False during a demonstration too. */
  takesMoves(): boolean;
  open(dialog: 'keys' | 'waste'): void;
}

/** The scene to play on, if cards can be moved just now. */
export function playableScene(controls: Controls): Scene | undefined {
  const { scene } = controls.view;
  return controls.takesMoves() && !isWon(scene.position) ? scene : undefined;
}

/** Input keeps the clock going only while it can play. */
export function noteInput(controls: Controls): void {
  if (controls.takesMoves()) controls.table.noteInput();
}
