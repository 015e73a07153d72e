import { execFile } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { tool } from '#setup/project.js';
import { whatWasPasted } from '@/lib/page/paste';
import { makeCode, parseCode } from '@/lib/sync/pairing/code';
import { DEFAULT_RELAYS, parseRelays, relaysFrom } from '@/lib/sync/pairing/relays';
import { keysOf } from '@/lib/sync/relay/keys';
import { describeRelaysProblem } from '@/lib/text/pairing';
import { relay } from './paired';

const CODE = '0123-4567-89AB-CDEF-GHJK-MNPQ-VX6X';

describe('a code', () => {
  test.each([
    CODE.toLowerCase(),
    CODE.replaceAll('-', ''),
    ` ${CODE.replaceAll('-', '\r\n> ')}\n`,
    CODE.replaceAll('-', ' – ').replace('0', 'o').replace('1', 'l').replace('V', 'u'),
    CODE.replace('1', 'I').replace('A', 'а').replace('H', 'Н').replace('X', 'Χ'),
    CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
    `Here is my code: “${CODE}”. Have fun!`,
  ])('survives being typed as %j', (typed) => {
    expect([parseCode(typed), whatWasPasted(typed).kind]).toEqual([{ code: CODE }, 'code']);
  });

  test('with any one symbol wrong, or two swapped, is caught', () => {
    const symbols = [...CODE.replaceAll('-', '')];
    const slips = symbols.flatMap((symbol, n) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => symbols.with(n, other)),
      symbols.with(n, symbols[n + 1] ?? symbol).with(Math.min(n + 1, 27), symbol),
    ]);
    const wrong = slips.map((slip) => slip.join('')).filter((slip) => slip !== symbols.join(''));
    expect(new Set(wrong.map((slip) => parseCode(slip).problem))).toEqual(new Set(['mistyped']));
    expect([' ', CODE.slice(1), 'x'.repeat(2000)].map((text) => parseCode(text).problem)).toEqual([
      'missing',
      'length',
      'length',
    ]);
  });

  test('is new each time, and always gives the same key', async () => {
    const codes = Array.from({ length: 50 }, makeCode);
    expect([new Set(codes).size, codes.every((code) => parseCode(code).code === code)]).toEqual([50, true]);
    // Another key would cut paired devices off from each other.
    expect((await keysOf(CODE)).pubkey).toBe(
      '8cecad1b6da8e3370634f748527648ea5f03ddc11cb715e45240dfd7c8d73fb7',
    );
  });
});

test.each([
  ['wss://a.example\r\n\r\n WSS://B.example/path ', ['wss://a.example/', 'wss://b.example/path']],
  ['a.example, https://a.example/', ['wss://a.example/']],
  [
    'ws://127.0.0.1:7000\nws://localhost:7001\nws://[::1]:7002',
    ['ws://127.0.0.1:7000/', 'ws://localhost:7001/', 'ws://[::1]:7002/'],
  ],
  [DEFAULT_RELAYS.join('\n'), DEFAULT_RELAYS],
])('the list %j is read', (typed, relays) => {
  expect(parseRelays(typed)).toEqual({ relays });
});

test.each([
  ['\n', 'at least one'],
  ['ws://a.example', '“ws://a.example” is not encrypted'],
  ['ws://localhost.a.example', 'not encrypted'],
  ['my relay', '“my” is not a relay’s address'],
  ['ftp://a.example', 'not a relay’s address'],
  ['wss://me:secret@a.example', 'not a relay’s address'],
  [Array.from({ length: 13 }, (_, n) => `r${n}.example`).join('\n'), '12 relays at most'],
])('the list %j is refused, and does not fall back on the usual one', (typed, cause) => {
  expect(describeRelaysProblem(parseRelays(typed).problem)).toContain(cause);
  expect(relaysFrom(typed)).toEqual([]);
});

test('npm run relays says which relays work', async () => {
  const run = (...words: string[]) =>
    new Promise<{ status: number; output: string }>((resolve) => {
      const [program, ...start] = tool('tsx', 'tools/relays.ts');
      execFile(program, [...start, '--ms=60000', ...words], (error, out, errors) =>
        resolve({ status: error?.code ?? 0, output: out + errors }),
      );
    });
  const [good, forgetful, down] = [await relay({ signsIn: true }), await relay(), await relay()];
  forgetful.meddle = ([type, event], reply) => type === 'EVENT' && [reply('OK', event.id, true, '')];
  down.meddle = (_, __, socket) => [socket.terminate()];
  const [some, none, bad] = await Promise.all([
    run(good.url, forgetful.url, down.url),
    run(down.url),
    run('ftp://127.0.0.1'),
  ]);
  expect(some).toEqual({
    status: 0,
    output: expect.stringMatching(/works[^]*did not keep[^]*cannot be reached/),
  });
  expect([none.status, bad]).toEqual([
    1,
    { status: 2, output: expect.stringContaining('must start with wss://') },
  ]);
});
