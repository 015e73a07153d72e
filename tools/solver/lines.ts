import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { tidyText } from '@/lib/rules/typed-text';

/** Windows editors and shells often write UTF-16, and then say so in the first byte. */
async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder;
  for await (const chunk of input) {
    decoder ??= new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[chunk[0]] ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Prints a line of JSON for each line of the standard input that is not blank, as it arrives. */
export async function answerEachLine(answer: (line: string) => object): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
  for await (const typed of createInterface({ input: Readable.from(decoded(process.stdin)) })) {
    const line = tidyText(typed);
    if (line === '') continue;
    await new Promise((written) => process.stdout.write(`${JSON.stringify(answer(line))}\n`, written));
  }
}
