import { applyMove, type Move, type Position } from '@/lib/rules/position';

const STEP_MS = 480;

/** Plays out a winning line on a copy of the position. */
export class Demo {
  readonly moves: readonly Move[];
  position: Position;
  played = $state(0);
  playing = $state(false);
  #timer?: number;

  constructor(start: Position, moves: readonly Move[]) {
    this.position = $state.raw(start);
    this.moves = moves;
  }

  get isOver(): boolean {
    return this.played === this.moves.length;
  }

  play(): void {
    this.pause();
    this.playing = !this.isOver;
    if (!this.playing) return;
    this.#timer = window.setTimeout(() => {
      this.step();
      this.play();
    }, STEP_MS);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  step(): void {
    this.pause();
    if (!this.isOver) this.position = applyMove(this.position, this.moves[this.played++]);
  }
}
