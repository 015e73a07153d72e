import { expect, test } from 'vitest';
import { keyAction } from '@/lib/board/keys';
import { ALONE_MS, TypingWatch } from '@/lib/board/typing';
import english from '@/locales/en.json';

/** What a text would do if it were typed at the table, with a dot for each short pause. */
function actionsOf(text: string, piles: string, gap = 150) {
  const watch = new TypingWatch();
  let now = 0;
  const presses = [...text].flatMap((key) => {
    now += key === '.' ? 650 : gap;
    const action = key === ' ' ? 'space' : keyAction({ key, code: '' }, [...piles], true);
    return key === '.' ? [] : [{ now, action, verdict: watch.note(action, now) }];
  });
  return presses
    .filter(
      ({ verdict, now: at }, n) =>
        verdict === 'play' || (verdict === 'wait' && !(presses[n + 1]?.now - at < ALONE_MS)),
    )
    .flatMap(({ action }) => action.command ?? action.pile ?? []);
}

const TABLES = ['abcdeswx', 'abcdefghijklmx'];
const WEIGHTY = /hint|restart|newDeal|autoMove/;
const SEARCHES = [
  'news near me',
  'nasa',
  'tiktok',
  'netflix',
  'reddit',
  'twitter',
  'r/solitaire',
  'a t shirt',
  'n 64',
  'tv',
];
/** Every word of the product's own messages, which are ordinary English. */
const WORDS = [
  ...new Set(
    Object.values(english)
      .join(' ')
      .toLowerCase()
      .match(/[a-z]{2,}/g),
  ),
];

test.each([60, 150, 550])(
  'no word typed at %i ms a letter deals, restarts, takes a hint or changes auto-move',
  (gap) => {
    expect(WORDS.length).toBeGreaterThan(500);
    const harmful = [...SEARCHES, ...WORDS].filter((text) =>
      TABLES.some((piles) => WEIGHTY.test(actionsOf(text, piles, gap).join())),
    );
    expect(harmful).toEqual([]);
  },
);

test.each([
  ['n', 'newDeal'],
  ['r', 'restart'],
  ['t.ab.t', 'hint a b hint'],
  ['ssabu', 's s a b undo'],
  ['news near me', ''],
  ['aoa.a..s', 'a s'],
])('%j does %j', (text, expected) => {
  expect(actionsOf(text, TABLES[0]).join(' ')).toBe(expected);
});

test('a key such as Escape ends some typing', () => {
  const watch = new TypingWatch();
  watch.note(undefined, 0);
  watch.end();
  expect(watch.note({ command: 'hint' }, 10)).toBe('wait');
});
