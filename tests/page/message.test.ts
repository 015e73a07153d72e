import { expect, test } from 'vitest';
import { messageToShow } from '@/lib/page/message';

const STOPPED = {
  account: { address: 'https://example.org/', user: '', password: '' },
  ...{ lastSuccess: 0, lastTry: 0, failures: 1, problem: 'password' },
};

/** Every cause of a message, the most pressing first. */
const CAUSES = {
  unloaded: (all) => (all.hasFailedToLoad = true),
  note: (all) => (all.note = { text: 'A note' }),
  advice: (all) => (all.advisor.advice = { kind: 'thinking' }),
  pasted: (all) => (all.pasted = { ok: true, text: 'An answer' }),
  failure: (all) => (all.store.saveFailure = { code: 'unsaved', cause: 'Full' }),
  displaced: (all) => all.store.displaced.push({}),
  loss: (all) => (all.advisor.prospect = { kind: 'lost', isDismissed: false }),
  notice: (all) => all.store.notices.push('damaged'),
  'left-out': (all) => all.store.notices.push('shortcuts'),
  stop: (all) => (all.store.stored = () => STOPPED),
  pin: (all) => (all.tellsOfPin = true),
  lesson: (all) => (all.teaching = 'lesson'),
  safe: (all) => (all.leftBySafe = { card: '3C' }),
};
const KINDS = Object.keys(CAUSES);

function sources(kinds: string[]) {
  const all = {
    store: {
      displaced: [],
      notices: [],
      shortcuts: { leftOut: [{ problem: 'full' }] },
      stored: () => undefined,
    },
    advisor: { advice: { kind: 'idle' }, prospect: { kind: 'unchecked' } },
  };
  for (const kind of kinds) CAUSES[kind](all);
  return all;
}

test.each(KINDS)('%s comes before every less pressing message', (kind) => {
  expect(messageToShow(sources(KINDS.slice(KINDS.indexOf(kind)))).kind).toBe(kind);
});

test('in a short hand, a refusal does not hide the way back, and no tip hides the goal', () => {
  expect(messageToShow({ ...sources(['note', 'loss']), isShortHand: true }).kind).toBe('loss');
  expect(messageToShow({ ...sources(['safe']), isShortHand: true })).toBeUndefined();
});

test('what has been dismissed makes way', () => {
  const all = { ...sources(['loss', 'stop']), dismissedStop: { route: 'webdav', problem: 'password' } };
  all.advisor.prospect.isDismissed = true;
  expect(messageToShow(all)).toBeUndefined();
});
