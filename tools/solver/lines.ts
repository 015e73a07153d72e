import { createInterface } from 'node:readline';
import { tidyText } from '@/lib/rules/typed-text';

/** Prints a line of JSON for each line of the standard input that is not blank, as it arrives. */
export async function answerEachLine(answer: (line: string) => object): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
  for await (const typed of createInterface({ input: process.stdin })) {
    const line = tidyText(typed);
    if (line === '') continue;
    await new Promise((written) => process.stdout.write(`${JSON.stringify(answer(line))}\n`, written));
  }
}
