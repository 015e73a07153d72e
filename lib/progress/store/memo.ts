import { isSame } from '@/lib/progress/records/values';

/** Remembers the last value worked out under each name, so that it keeps its identity until its inputs change. */
export class Memo {
  readonly #last = new Map<string, { inputs: unknown[]; value: unknown }>();

  of<Value>(name: string, inputs: unknown[], compute: () => Value): Value {
    const last = this.#last.get(name);
    const value = last && isSame(last.inputs, inputs) ? (last.value as Value) : compute();
    this.#last.set(name, { inputs, value });
    return value;
  }
}
