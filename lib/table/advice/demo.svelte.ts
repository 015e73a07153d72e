import { describeMove } from '@/lib/text/piles';
import { applyMove, isWon, type Move, type Position } from '@/lib/rules/position';

const STEP_MS = 480;

/** Plays out a winning line on a copy of the position. */
export class Demo {
  readonly moves: readonly Move[];
  position: Position;
  played = $state(0);
  playing = $state(false);
  readonly #announce: (text: string) => void;
  #timer?: number;

  constructor(start: Position, moves: readonly Move[], announce: (text: string) => void) {
    this.#announce = announce;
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
      this.#advance();
      this.play();
    }, STEP_MS);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /** Only single steps are spoken: at playing speed the words could not keep up. */
  step(): void {
    this.pause();
    if (!this.isOver) this.#announce(describeMove(this.position, this.moves[this.played]));
    this.#advance();
  }

  #advance(): void {
    if (this.isOver) return;
    this.position = applyMove(this.position, this.moves[this.played++]);
    if (isWon(this.position)) this.#announce('That wins. Stop goes back to your game.');
  }
}
