import type { Game } from '@/lib/game/game';
import type { AutoMove } from '@/lib/rules/automatic';
import type { Move, Position } from '@/lib/rules/position';
import type { Refusal } from '@/lib/rules/refusal';
import type { Run } from '@/lib/rules/runs';
import type { Hint } from './advice/hints';
import type { WayBack } from './advice/way-back';

/** The game on the table has changed. */
export type Moved =
  | { type: 'played' | 'redone' | 'undone' | 'restarted' }
  /** The moves of a demonstration have become the player's own. */
  | { type: 'handed-over' }
  | { type: 'went-back'; from: Game; way: WayBack }
  /** By another tab, by another device, by a merge that has a notice of its own, or because this tab had acted on a game that had moved on. */
  | { type: 'updated'; by: 'tab' | 'sync' | 'merge' | 'stale' };

/** Another game has come to the table. */
export type Shown = { type: 'shown' } & Why;

/** `setAside` is the game that made way, if the player should hear of that. */
export type Why =
  | { why: 'chosen' | 'not-offered' }
  | { why: 'dealt'; setAside?: Game; canUndo: boolean; hasEarlierGame: boolean }
  | { why: 'returned'; leftUnfinished: boolean }
  | { why: 'taken-back'; isCounted: boolean }
  | { why: 'trying'; setAside?: Game };

/** Something to tell that changes no game. */
export type Remark =
  | { type: 'refused'; refusal: Refusal }
  | { type: 'auto-move'; mode: AutoMove }
  | { type: 'selected'; run: Run }
  | { type: 'put-back' | 'cancelled' | 'thinking' | 'demo-over' | 'unloaded' }
  | { type: 'hinted'; hint: Hint }
  | { type: 'no-advice'; code: 'no-guess' | 'failed' | 'nothing-to-show' | 'no-way-back' }
  | { type: 'lost'; isStuck: boolean }
  | { type: 'demo-started'; moves: number }
  | { type: 'demo-stepped'; position: Position; move: Move }
  | { type: 'demo-stepped-back'; played: number };

export type TableEvent = Moved | Shown | Remark;
