import type { Graph } from './graph';
import { DEPTH_AND_CODE, PARENT, PositionTable } from './position-table';
import { Queues } from './queues';

/** How a search orders its work. No style leaves a position out, so any of them can prove a loss. */
export interface Style {
  /** Cost added for each move from the start, which makes for short lines. */
  perMove: number;
  /** For each kinship, the cost added as a family of positions grows. It moves the search on from idle shuffling. */
  boredom: readonly number[];
}

const FAMILY_COUNTERS = 1 << 18;

/** A best-first search that can be run a slice at a time. */
export class Search<Game extends Graph = Graph> {
  state: 'running' | 'won' | 'exhausted' = 'running';
  private readonly table: PositionTable;
  private readonly queues: Queues;
  private readonly familySizes: Uint16Array;
  readonly graph: Game;
  private readonly style: Style;
  private readonly position: Int32Array;
  private readonly child: Int32Array;
  private parent = -1;
  private depth = 0;
  private winner = -1;

  constructor(graph: Game, style: Style) {
    this.graph = graph;
    this.style = style;
    this.familySizes = new Uint16Array(FAMILY_COUNTERS * style.boredom.length);
    this.table = new PositionTable(graph.start.length);
    this.queues = new Queues(this.table);
    this.position = graph.start.slice();
    this.child = graph.start.slice();
    this.found(0);
  }

  get positions(): number {
    return this.table.size;
  }

  bytes(): number {
    return this.table.bytes() + this.graph.bytes();
  }

  /** Goes on until the search ends or has met `count` more positions, and returns how many it met. */
  advance(count: number): number {
    const { table, queues, graph, position, child } = this;
    const before = table.size;
    while (this.state === 'running' && table.size < before + count) {
      this.parent = queues.pop();
      if (this.parent < 0) {
        this.state = 'exhausted';
        break;
      }
      this.depth = (table.note(this.parent, DEPTH_AND_CODE) >> 8) + 1;
      table.read(this.parent, position);
      graph.expand(position, child, this.found);
    }
    return table.size - before;
  }

  /** The codes of the moves from the start to the win. */
  path(): number[] {
    const codes: number[] = [];
    for (let at = this.winner; at > 0; at = this.table.note(at, PARENT)) {
      codes.push(this.table.note(at, DEPTH_AND_CODE) & 255);
    }
    return codes.reverse();
  }

  private readonly found = (code: number): void => {
    const { table, graph, child, style } = this;
    const number = table.add(child);
    if (number < 0) return;
    table.setNote(number, PARENT, this.parent);
    table.setNote(number, DEPTH_AND_CODE, (this.depth << 8) | code);
    if (graph.isWon(child)) {
      this.state = 'won';
      this.winner = number;
    }
    let cost = graph.cost(child) + style.perMove * this.depth;
    for (let kinship = 0; kinship < style.boredom.length; kinship++) {
      const family = FAMILY_COUNTERS * kinship + (graph.family(child, kinship) & (FAMILY_COUNTERS - 1));
      cost += style.boredom[kinship] * Math.sqrt(this.familySizes[family]++);
    }
    this.queues.push(number, graph.stage(child), cost);
  };
}
