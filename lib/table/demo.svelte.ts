import { play, type Game } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { isWon, type Move, type Position } from '@/lib/rules/position';
import { costOf } from '@/lib/rules/quick';
import type { Table } from './table.svelte';

const STEP_MS = 480;
/** A quick hand's solution lingers on the moves that count. */
const SOLUTION_MS = { counted: 900, free: 160 };

/** Plays out a winning line on a copy of a game. */
export class Demo {
  readonly moves: readonly Move[];
  played = $state(0);
  playing = $state(false);
  readonly #table: Table;
  /** The game after each move, with nothing automatic. */
  readonly #games: Game[];
  #cancelStep?: () => void;

  constructor(table: Table, from: Game, moves: readonly Move[]) {
    this.#table = table;
    this.#games = [from];
    for (const move of moves) this.#games.push(play(this.#games.at(-1)!, move, MANUAL, {}));
    this.moves = moves;
  }

  get game(): Game {
    return this.#games[this.played];
  }

  get position(): Position {
    return this.game.position;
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
    const pace = this.game.quick
      ? SOLUTION_MS[costOf([this.moves[this.played]]) ? 'counted' : 'free']
      : STEP_MS;
    this.#cancelStep = this.#table.surroundings.after(pace, () => {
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
    if (!this.isOver)
      this.#table.remark({ type: 'demo-stepped', position: this.position, move: this.moves[this.played] });
    this.#advance();
  }

  stepBack(): void {
    this.pause();
    if (this.played === 0) return;
    this.played--;
    this.#table.remark({ type: 'demo-stepped-back', played: this.played });
  }

  #advance(): void {
    if (this.isOver) return;
    this.played++;
    if (isWon(this.position)) this.#table.remark({ type: 'demo-over' });
  }
}
