import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { positionToText } from '@/lib/rules/position';
import { tidyText } from '@/lib/rules/typed-text';
import { parseSight } from '@/tools/coach/sight';
import { opening } from '@/tests/solver/support';

const LINE = 'four-seasons a:JDTS b:2D c:9H d:JC e:5D w: x:7H8H';
const read = (line) => parseSight(tidyText(line));

test.each([
  LINE,
  '\ufeff FOUR-SEASONS\ta:jdts b:2d c:9h d:jc e:5d w: x:7h8h ',
  'Four Seasons a: JD 10S, b: 2D, c: 9H, d: JC, e: 5D, w:, x: 7H,8H',
  'four-seasons x:7♥8♥️ w: e:5♦ d:J♣ c:9♥ b:2♦ a:J♦10♠',
])('%j is understood', (line) => {
  expect(read(line)).toEqual({
    variant: 'four-seasons',
    view: { a: ['JD', 'TS'], b: ['2D'], c: ['9H'], d: ['JC'], e: ['5D'], w: [], x: ['7H', '8H'] },
  });
});

test.each([
  ['a:JD', 'game is missing'],
  ['spider a:JD', 'no game called “spider”'],
  ['four-seasons', 'Pile a is missing'],
  ['four-seasons 617', 'give its piles'],
  [`${LINE} s:AS`, 'may not see the stock'],
  [`${LINE} q:AS`, 'no pile “q”'],
  [`${LINE} constructor:AS`, 'no pile “constructor”'],
  [`${LINE} a:AS`, 'Pile a is given twice'],
  [LINE.replace(' w:', ''), 'Pile w is missing'],
  [LINE.replace('2D', '1D'), '“1D” in pile b is not a card'],
  [LINE.replace('2D', 'JD'), 'JD is given twice'],
  [LINE.replace('7H8H', ''), 'Pile x is empty'],
  [LINE.replace('8H', 'TH'), 'TH cannot come next in pile x'],
  [
    'czarina a: b:2D c:9H d:JC e:5D w: x:7H',
    'Pile a is empty, but in this game the stock fills a space at once',
  ],
  [`four-leaf-clovers ${[...'abcdefghijklmx'].join(': ')}:`, 'all 52 cards must be given'],
])('%j is refused: %s', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

test('each line is answered as it arrives, and a bad one does not stop the rest', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', 'tools/coach/coach.ts']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(line) {
    child.stdin.write(`${line}\r\n`);
    return JSON.parse((await answers.next()).value);
  }
  expect(await ask(LINE)).toEqual({ moves: expect.arrayContaining(['sw']), chance: expect.any(Number) });
  expect(await ask('\r\nfour-seasons')).toEqual({ error: expect.stringContaining('Pile a is missing') });
  const lost = positionToText(opening('four-leaf-clovers', 6));
  expect(await ask(`four-leaf-clovers ${lost}`)).toEqual({ moves: [], chance: 0 });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
