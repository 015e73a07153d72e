import { expect, test } from 'vitest';
import { ignoreStrayClicks } from '@/lib/page/stray-clicks';
import { Element, openWindow } from './window';

const [BUTTON, DIALOG, FELT] = ['button', 'dialog', 'div'].map((tag) => new Element(tag));

test.each([
  ['the second half of a double click, on something new', BUTTON, DIALOG, 2, true],
  ['the second half of a double click, on the same control', BUTTON, BUTTON, 2, false],
  ['the second half of a double click that began on no control', FELT, BUTTON, 2, false],
  ['a separate click on something new', BUTTON, DIALOG, 1, false],
  ['the third of three quick clicks', BUTTON, DIALOG, 3, false],
])('%s', (_, first, second, detail, isIgnored) => {
  const { send } = openWindow();
  let strays = 0;
  ignoreStrayClicks(() => strays++, new AbortController().signal);
  const click = (target, detail) => ['mousedown', 'click'].map((type) => send(type, { target, detail }));
  click(first, 1);
  const [press, release] = click(second, detail);
  expect([press.defaultPrevented, release.defaultPrevented, release.isStopped, strays === 1]).toEqual(
    Array(4).fill(isIgnored),
  );
  expect(send('click', { target: second, detail: 0 }).isStopped, 'a key’s click').toBe(false);
});
