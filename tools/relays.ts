import { WebSocket } from 'ws';
import { makeCode } from '@/lib/sync/pairing/code';
import { DEFAULT_RELAYS, MOST_RELAYS, parseRelays } from '@/lib/sync/pairing/relays';
import { MOST_LETTER_BYTES, type Network, type RelayProblem } from '@/lib/sync/relay/mailbox';
import { visit } from '@/lib/sync/relay/visit';
import { fail, readFlags } from '@/tools/solver/flags';
import { printTable } from '@/tools/solver/report';

const USAGE = `Usage: npm run relays -- [ADDRESS…]

Tries the relays that pairing uses by default, or those given, and prints which of them work. Under a throwaway code, it
writes a part of the largest size to each, replaces it with a small one, and reads that from a new connection. The parts
hold random bytes, and expire in ten minutes. The command fails if no relay works.

  --ms N   the time allowed for each connection (default 15000)
  --help   show this`;

const KEPT_MS = 600_000;

const PROBLEMS: Record<RelayProblem, string> = {
  unreachable: 'cannot be reached',
  timeout: 'is too slow',
  busy: 'is busy, or limits the rate',
  'sign-in': 'refused the sign-in',
  refused: 'refused the write',
  clock: 'says that this clock is wrong',
  'not-kept': 'did not keep the write',
  junk: 'sends nonsense',
};

const typed: string[] = [];
const { ms } = readFlags(USAGE, { ms: 15_000 }, (word) => typed.push(word));
const parsed = typed.length > 0 ? parseRelays(typed.join('\n')) : { relays: DEFAULT_RELAYS };
if ('problem' in parsed) {
  const { code, text } = parsed.problem;
  fail(
    text
      ? `“${text}” is not a relay’s address. It must start with wss://, or with ws:// on this computer.`
      : `Give ${code === 'missing' ? 'at least one relay' : `at most ${MOST_RELAYS} relays`}.`,
  );
}

const network: Network = {
  connect: (address) => new WebSocket(address) as unknown as globalThis.WebSocket,
  now: Date.now,
  timeoutMs: ms,
};

async function problemWith(address: string): Promise<RelayProblem | undefined> {
  const at = { address, code: makeCode() };
  const letters = [MOST_LETTER_BYTES, 100].map((size, n) => ({
    name: 'trial',
    at: Date.now() + n * 1000,
    bytes: crypto.getRandomValues(new Uint8Array(size)),
  }));
  let isKept = false;
  const problem =
    (await visit(network, at, async (mailbox) => {
      for (const letter of letters) await mailbox.write(letter, KEPT_MS);
    })) ??
    (await visit(network, at, async (mailbox) => {
      isKept = (await mailbox.read()).some(({ bytes }) => bytes.join() === letters[1].bytes.join());
    }));
  return problem ?? (isKept ? undefined : 'not-kept');
}

const problems = await Promise.all(parsed.relays.map(problemWith));
printTable([
  ['Relay', 'Result'],
  ...problems.map((problem, n) => [parsed.relays[n], problem ? PROBLEMS[problem] : 'works']),
]);
process.exit(problems.includes(undefined) ? 0 : 1);
