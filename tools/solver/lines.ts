import { createInterface } from 'node:readline';
import { tidyText } from '@/lib/rules/typed-text';

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

export const printLine = (value: object): Promise<unknown> =>
  new Promise((written) => process.stdout.write(`${JSON.stringify(value)}\n`, written));

/** Prints a line of JSON for each line of the standard input that is not blank, as it arrives. */
export async function answerEachLine(answer: (line: string) => object): Promise<void> {
  for await (const typed of createInterface({ input: process.stdin })) {
    const line = tidyText(typed);
    if (line !== '') await printLine(answer(line));
  }
}
