export const EMPTY = 0;

const UNDER = 0;
const TOP = 1;
const FIRST_ON_TOP = 2;
const NEXT_BESIDE = 3;
const COST = 4;
const MEMO = 5;
const FIELDS = 6;

/** Works out a new stack's cost and memo from the stack under it, and stores them with `Stacks.rate`. */
type Rater = (stack: number, under: number, card: number) => void;

/**
 * Gives each distinct stack of cards one number. A pile of any height then packs into one word, a move changes
 * two words, and whatever the search wants to know about a pile is worked out only once.
 */
export class Stacks {
  private fields = new Int32Array(1024 * FIELDS);
  private end = FIELDS;
  /** One-card stacks by their card. They are too many to find by walking a list, as the rest are. */
  private readonly singles = new Int32Array(52);
  private readonly rater: Rater;

  constructor(rater: Rater) {
    this.rater = rater;
    this.fields[EMPTY + TOP] = -1;
  }

  /** Counted three times: growing holds the old and the new at once. */
  bytes(): number {
    return 3 * this.fields.byteLength;
  }

  of(cards: readonly number[]): number {
    return cards.reduce((stack, card) => this.push(stack, card), EMPTY);
  }

  push(under: number, card: number): number {
    if (under === EMPTY) return (this.singles[card] ||= this.create(under, card));
    const { fields } = this;
    for (let stack = fields[under + FIRST_ON_TOP]; stack !== EMPTY; stack = fields[stack + NEXT_BESIDE]) {
      if (fields[stack + TOP] === card) return stack;
    }
    return this.create(under, card);
  }

  pop(stack: number): number {
    return this.fields[stack + UNDER];
  }

  /** -1 for the empty stack. */
  top(stack: number): number {
    return this.fields[stack + TOP];
  }

  cost(stack: number): number {
    return this.fields[stack + COST];
  }

  memo(stack: number): number {
    return this.fields[stack + MEMO];
  }

  rate(stack: number, cost: number, memo: number): void {
    this.fields[stack + COST] = cost;
    this.fields[stack + MEMO] = memo;
  }

  private create(under: number, card: number): number {
    if (this.end === this.fields.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.fields);
      this.fields = larger;
    }
    const { fields, end: stack } = this;
    this.end += FIELDS;
    fields[stack + UNDER] = under;
    fields[stack + TOP] = card;
    fields[stack + NEXT_BESIDE] = fields[under + FIRST_ON_TOP];
    fields[under + FIRST_ON_TOP] = stack;
    this.rater(stack, under, card);
    return stack;
  }
}
