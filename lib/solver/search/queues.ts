import { NEXT_IN_QUEUE, type PositionTable } from './position-table';

const STAGES = 128;
const PRIORITIES = 2048;

/**
 * A priority queue of positions for each stage, served in turn, so that an early mistake cannot hold the whole
 * search. Each priority is a list threaded through the table, newest first.
 */
export class Queues {
  /** Position numbers plus one, so that fresh memory reads as empty. */
  private readonly heads = new Int32Array(STAGES * PRIORITIES);
  private readonly lowest = new Int32Array(STAGES).fill(PRIORITIES);
  private readonly sizes = new Int32Array(STAGES);
  private readonly table: PositionTable;
  private waiting = 0;
  private turn = 0;

  constructor(table: PositionTable) {
    this.table = table;
  }

  push(number: number, stage: number, cost: number): void {
    const priority = Math.max(0, Math.min(PRIORITIES - 1, cost | 0));
    const list = stage * PRIORITIES + priority;
    this.table.setNote(number, NEXT_IN_QUEUE, this.heads[list]);
    this.heads[list] = number + 1;
    if (priority < this.lowest[stage]) this.lowest[stage] = priority;
    this.sizes[stage]++;
    this.waiting++;
  }

  /** The best position of the next stage that has any, or -1 when none is left. */
  pop(): number {
    if (this.waiting === 0) return -1;
    do this.turn = (this.turn + 1) % STAGES;
    while (this.sizes[this.turn] === 0);
    const stage = this.turn;
    while (this.heads[stage * PRIORITIES + this.lowest[stage]] === 0) this.lowest[stage]++;
    const list = stage * PRIORITIES + this.lowest[stage];
    const number = this.heads[list] - 1;
    this.heads[list] = this.table.note(number, NEXT_IN_QUEUE);
    this.sizes[stage]--;
    this.waiting--;
    return number;
  }
}
