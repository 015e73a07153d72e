import { solve } from '@/lib/solver/solve';
import { readFlags } from './flags';
import { answerEachLine } from './lines';
import { parseQuestion } from './question';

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

function answer(line: string, ms: number): object {
  const question = parseQuestion(line);
  if ('error' in question) return question;
  const time = { ms, now: () => performance.now() };
  const found = solve(question.variant, question.position, { time });
  return { verdict: found.verdict, moves: 'moves' in found ? found.moves : [] };
}

const { ms } = readFlags(USAGE, { ms: 1000 });
await answerEachLine((line) => answer(line, ms));
