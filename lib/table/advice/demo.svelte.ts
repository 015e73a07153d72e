import { applyMove, isWon, reversed, type Move, type Position } from '@/lib/rules/position';
import type { Surroundings } from '@/lib/table/surroundings';
import { t } from '@/lib/text/catalogue';
import { narrateMove } from '@/lib/text/narration';

const STEP_MS = 480;

/** Plays out a winning line on a copy of the position. */
export class Demo {
  readonly moves: readonly Move[];
  position: Position;
  played = $state(0);
  playing = $state(false);
  readonly #announce: (text: string) => void;
  readonly #after: Surroundings['after'];
  #cancelStep?: () => void;

  constructor(
    start: Position,
    moves: readonly Move[],
    after: Surroundings['after'],
    announce: (text: string) => void,
  ) {
    this.#after = after;
    this.#announce = announce;
    this.position = $state.raw(start);
    this.moves = moves;
  }

  get isOver(): boolean {
    return this.played === this.moves.length;
  }

  /** The move to point at while it is paused. */
  get next(): Move | undefined {
    return this.playing ? undefined : this.moves.at(this.played);
  }

  play(): void {
    this.pause();
    this.playing = !this.isOver;
    if (!this.playing) return;
    this.#cancelStep = this.#after(STEP_MS, () => {
      this.#advance();
      this.play();
    });
  }

  pause(): void {
    this.#cancelStep?.();
    this.playing = false;
  }

  /** Only single steps are spoken: at playing speed the words could not keep up. */
  step(): void {
    this.pause();
    if (!this.isOver) this.#announce(narrateMove(this.position, this.moves[this.played]));
    this.#advance();
  }

  stepBack(): void {
    this.pause();
    if (this.played === 0) return;
    this.position = applyMove(this.position, reversed(this.moves[--this.played]));
    this.#announce(t('demo.stepped-back', { played: this.played }));
  }

  #advance(): void {
    if (this.isOver) return;
    this.position = applyMove(this.position, this.moves[this.played++]);
    if (isWon(this.position)) this.#announce(t('demo.over'));
  }
}
