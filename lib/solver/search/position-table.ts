import { mix } from './graph';

const PAGE_BITS = 13;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A slot holds a position's number plus one, and part of its hash. Memory runs out before the numbers do. */
const NUMBER_MASK = (1 << 23) - 1;

/** What is kept beside each position, for the search to use. */
export const PARENT = 0;
export const NEXT_IN_QUEUE = 1;
export const DEPTH_AND_CODE = 2;
const NOTES = 3;

/**
 * A set of packed positions, numbered as they arrive. Positions are compared whole, never by hash alone, since
 * a collision could turn a win into a "proof" of loss. It grows by pages, so nothing large is ever copied.
 */
export class PositionTable {
  size = 0;
  private readonly pages: Int32Array[] = [];
  private slots = new Int32Array(2 * PAGE_SIZE);
  private readonly width: number;
  private readonly stride: number;

  constructor(width: number) {
    this.width = width;
    this.stride = width + NOTES;
  }

  /** Counts the slots three times: growing them holds the old and the new at once. */
  bytes(): number {
    return 4 * (this.pages.length * PAGE_SIZE * this.stride + 3 * this.slots.length);
  }

  /** The position's number, or -1 if it was here already. */
  add(position: Int32Array): number {
    const { slots, width } = this;
    const hash = hashOf(position, 0, width);
    const tag = hash & ~NUMBER_MASK;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const held = slots[slot];
      if ((held & ~NUMBER_MASK) === tag && this.equals((held & NUMBER_MASK) - 1, position)) return -1;
    }
    const number = this.size++;
    if (number % PAGE_SIZE === 0) this.pages.push(new Int32Array(PAGE_SIZE * this.stride));
    const page = this.pages[number >> PAGE_BITS];
    const at = this.offset(number) + NOTES;
    for (let word = 0; word < width; word++) page[at + word] = position[word];
    slots[slot] = tag | (number + 1);
    if (3 * this.size > 2 * slots.length) this.grow();
    return number;
  }

  read(number: number, into: Int32Array): void {
    const page = this.pages[number >> PAGE_BITS];
    const at = this.offset(number) + NOTES;
    for (let word = 0; word < this.width; word++) into[word] = page[at + word];
  }

  note(number: number, which: number): number {
    return this.pages[number >> PAGE_BITS][this.offset(number) + which];
  }

  setNote(number: number, which: number, value: number): void {
    this.pages[number >> PAGE_BITS][this.offset(number) + which] = value;
  }

  private offset(number: number): number {
    return (number & (PAGE_SIZE - 1)) * this.stride;
  }

  private equals(number: number, position: Int32Array): boolean {
    const page = this.pages[number >> PAGE_BITS];
    const at = this.offset(number) + NOTES;
    for (let word = 0; word < this.width; word++) if (page[at + word] !== position[word]) return false;
    return true;
  }

  private grow(): void {
    const slots = new Int32Array(2 * this.slots.length);
    const mask = slots.length - 1;
    for (let number = 0; number < this.size; number++) {
      const hash = hashOf(this.pages[number >> PAGE_BITS], this.offset(number) + NOTES, this.width);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NUMBER_MASK) | (number + 1);
    }
    this.slots = slots;
  }
}

function hashOf(words: Int32Array, from: number, count: number): number {
  let hash = 0;
  for (let at = from; at < from + count; at++) hash = mix(hash, words[at]);
  return mix(hash, count);
}
