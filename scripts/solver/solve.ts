import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { solve } from '@/lib/solver/solve';
import { readFlags } from './flags';
import { parseQuestion, tidyLine } from './question';

const USAGE = `Usage: npm run -s solve -- [--ms N] < questions.txt

Reads lines of GAME DEAL [MOVE…], such as

  four-seasons 617
  four-leaf-clovers 2 cx ax

and prints a line of JSON for each, about the position after those moves, with auto-move off:

  {"verdict":"winnable","moves":["sw","wx",…]}   the verdict is winnable, lost or unknown
  {"error":"…"}                                  the line could not be read

Blank lines are passed over.

  --ms N   milliseconds to search each position (default 1000)
  --help   show this`;

/** Windows editors and shells often write UTF-16, and then say so in the first byte. */
async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder;
  for await (const chunk of input) {
    decoder ??= new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[chunk[0]] ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

function answer(line: string, ms: number): object {
  const question = parseQuestion(line);
  if ('error' in question) return question;
  const time = { ms, now: () => performance.now() };
  const found = solve(question.variant, question.position, { time });
  return { verdict: found.verdict, moves: 'moves' in found ? found.moves : [] };
}

const { ms } = readFlags(USAGE, { ms: 1000 });

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

for await (const typed of createInterface({ input: Readable.from(decoded(process.stdin)) })) {
  const line = tidyLine(typed);
  if (line === '') continue;
  await new Promise((written) => process.stdout.write(`${JSON.stringify(answer(line, ms))}\n`, written));
}
