import { expect, test } from 'vitest';
import { parseDealAddress } from '@/lib/rules/deal-address';
import { describeDealProblem } from '@/lib/text/refusals';

const parse = (text: string) => parseDealAddress(text, 'four-leaf-clovers');

test.each([
  [' 617 ', 617],
  ['#617', 617],
  [' # 617\n', 617],
  ['Deal 617', 617],
  ['00617', 617],
  ['６１７', 617],
  ['۶۱۷', 617],
  ['٦١٧', 617],
  ['६१७', 617],
  ['၆၁၇', 617],
  ['۱٬۰۰۰٬۰۰۰', 1_000_000],
  ['\ufeff617\u200b', 617],
  ['1,000,000', 1_000_000],
  ['1 000 000', 1_000_000],
  ['1\u202f000\u00a0000', 1_000_000],
  ['1%20000%20000', 1_000_000],
  ['1.000.000', 1_000_000],
  ['1’000’000', 1_000_000],
  ['10,00,000', 1_000_000],
  ['2147483647', 2_147_483_647],
])('%j is deal %i of the current game', (text, deal) => {
  expect(parse(text)).toEqual({ variant: 'four-leaf-clovers', deal });
});

test.each([
  'four-seasons/617',
  '#four-seasons/617',
  'Four Seasons / #617',
  'four-seasons/617/',
  'chrome-extension://abc/newtab.html#four-seasons/617',
  'Fourfold: I won Four Seasons in 3:05 and 120 moves. Deal four-seasons/617',
])('%j names its game', (text) => {
  expect(parse(text)).toEqual({ variant: 'four-seasons', deal: 617 });
});

test.each([
  ['', /missing/],
  ['four-seasons/', /missing/],
  ['0', /too low/],
  ['-5', /too low/],
  ['2147483648', /too high/],
  ['9'.repeat(400), /too high/],
  ['1e3', /digits only/],
  ['0x10', /digits only/],
  ['six', /“six” is not a deal number/],
  ['6 17', /digits only/],
  ['100%', /digits only/],
  ['6.17', /not a whole number/],
  ['6,17', /not a whole number/],
  ['1.000', /could be a fraction/],
  ['klondike/617', /no game called “klondike”/],
  ['constructor/1', /no game called/],
])('%j is refused with its cause', (text, cause) => {
  expect(describeDealProblem(parse(text).problem)).toMatch(cause);
});
