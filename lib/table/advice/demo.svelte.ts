import { positionsAlong } from '@/lib/rules/moves';
import { isWon, type Move, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import type { Surroundings } from '@/lib/table/surroundings';
import { t } from '@/lib/text/catalogue';
import { narrateMove } from '@/lib/text/narration';

const STEP_MS = 480;

/** Plays out a winning line on a copy of the position. */
export class Demo {
  readonly moves: readonly Move[];
  played = $state(0);
  playing = $state(false);
  readonly #variant: Variant;
  readonly #positions: readonly Position[];
  readonly #announce: (text: string) => void;
  readonly #after: Surroundings['after'];
  #cancelStep?: () => void;

  constructor(
    variant: Variant,
    start: Position,
    moves: readonly Move[],
    after: Surroundings['after'],
    announce: (text: string) => void,
  ) {
    this.#after = after;
    this.#announce = announce;
    this.#variant = variant;
    this.#positions = positionsAlong(variant, start, moves);
    this.moves = moves;
  }

  get position(): Position {
    return this.#positions[this.played];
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
    if (!this.isOver) this.#announce(narrateMove(this.#variant, this.position, this.moves[this.played]));
    this.#advance();
  }

  stepBack(): void {
    this.pause();
    if (this.played === 0) return;
    this.played--;
    this.#announce(t('demo.stepped-back', { played: this.played }));
  }

  #advance(): void {
    if (this.isOver) return;
    this.played++;
    if (isWon(this.position)) this.#announce(t('demo.over'));
  }
}
