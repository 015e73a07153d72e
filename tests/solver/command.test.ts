import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { isWon } from '@/lib/rules/position';
import { tidyText } from '@/lib/rules/typed-text';
import { parseQuestion } from '@/tools/solver/question';
import { positionAfter } from '@/tests/cases';
import { opening, positionsAlong } from './support';

const COMMAND = ['--import', 'tsx', 'tools/solver/solve.ts'];
const run = (flags, input = '') => spawnSync(process.execPath, [...COMMAND, ...flags], { input });
const read = (line) => parseQuestion(tidyText(line));

test.each([
  ['four-seasons 617', 617, ''],
  ['\ufeff four-seasons\t617\t', 617, ''],
  ['FOUR-SEASONS 617 SW Sw', 617, 'sw sw'],
  ['four-seasons/617 sw, sw', 617, 'sw sw'],
  ['Four Seasons #617 sw', 617, 'sw'],
  ['four-seasons deal # 617', 617, ''],
  ['chrome-extension://id/newtab.html#four-seasons/617 sw', 617, 'sw'],
  ['#four-seasons/617', 617, ''],
  ['four-seasons ６１７', 617, ''],
  ['four-seasons 1,000,000 sw', 1e6, 'sw'],
  ['four-seasons 1 000\u00a0000 sw', 1e6, 'sw'],
])('%j is understood', (line, deal, moves) => {
  const position = positionAfter({ game: 'four-seasons', deal, moves });
  expect(read(line)).toEqual({ variant: 'four-seasons', position });
});

test.each([
  ['four-seasons', 'deal number is missing'],
  ['617', 'game is missing'],
  ['/', 'game is missing'],
  ['spider 1', 'no game called “spider”'],
  ['constructor 1', 'no game called'],
  ['four-seasons 0', 'too low'],
  ['four-seasons -5', 'too low'],
  ['four-seasons 2147483648', 'too high'],
  ['four-seasons 1e3', 'not a deal number'],
  ['four-seasons 6.17', 'not a whole number'],
  ['four-seasons 6 17', 'not a deal number'],
  ['four-seasons 617 sw swwx', 'Move 2, “swwx”, cannot be played. A move is two letters'],
  ['four-seasons 617 wx', 'That pile is empty'],
  ['four-leaf-clovers 617 sw', 'no such pile'],
  ['czarina 6 ce sc', 'Move 2, “sc”, cannot be played'],
])('%j is refused: %s', (line, cause) => {
  expect(read(line)).toEqual({ error: expect.stringContaining(cause) });
});

test('each line is answered as it arrives, and a bad one does not stop the rest', async () => {
  const child = spawn(process.execPath, [...COMMAND, '--ms', '60,000']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(text) {
    child.stdin.write(text);
    return JSON.parse((await answers.next()).value);
  }
  const { verdict, moves } = await ask('\ufefffour-seasons 617\r\n');
  expect(verdict).toBe('winnable');
  expect(isWon(positionsAlong('four-seasons', opening('four-seasons', 617), moves).at(-1))).toBe(true);
  expect(await ask('\r\nfour-seasons x\r\n')).toEqual({
    error: expect.stringContaining('not a deal number'),
  });
  expect(await ask('four-leaf-clovers 6\n')).toEqual({ verdict: 'lost', moves: [] });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a line with no line end is read, and a spent budget is unknown', () => {
  const { stdout } = run(['--ms=1'], '\ufefffour-seasons 1');
  expect(String(stdout)).toBe('{"verdict":"unknown","moves":[]}\n');
});

test('UTF-16 is answered like any other bad line', () => {
  const { status, stdout } = run([], Buffer.from('\ufefffour-seasons 1', 'utf16le'));
  expect([status, JSON.parse(String(stdout))]).toEqual([
    0,
    { error: expect.stringContaining('no game called') },
  ]);
});

test.each([
  [['--help'], 0, 'stdout', 'GAME DEAL [MOVE…]'],
  [['--fast'], 2, 'stderr', 'There is no flag --fast.'],
  [['--ms', 'soon'], 2, 'stderr', '--ms needs a whole number from 1 to 2,147,483,647, not “soon”.'],
])('%j exits with %i', (flags, status, stream, text) => {
  const result = run(flags);
  expect(result.status).toBe(status);
  expect(String(result[stream])).toContain(text);
});

test('a command that works on games names them all when it is given another', () => {
  const { status, stderr } = spawnSync(process.execPath, [
    '--import',
    'tsx',
    'tools/solver/catalogue.ts',
    'spider',
  ]);
  expect([status, String(stderr)]).toEqual([
    2,
    expect.stringMatching(/no game called “spider”.*corners or czarina/),
  ]);
});
