import { expect, test } from 'vitest';
import { begin, Profile, SEASONS, settled } from './support';

/** A tab closes with 250 ms unsaved, on top of 100 ms saved, and another opens. */
async function afterClosing({ livesToSave = false } = {}) {
  const profile = new Profile();
  let isAlive = true;
  const lock = (task) => (isAlive ? profile.lock(task) : new Promise(() => undefined));
  const tab = await Object.assign(Object.create(profile), { lock }).open();
  await begin(tab, SEASONS);
  await tab.spend(SEASONS, 100);
  isAlive = livesToSave;
  void tab.spend(SEASONS, 250);
  const note = tab.unsavedTime(SEASONS);
  await settled();
  return { note, next: await profile.open() };
}

async function timeAfterAdding(tab, note) {
  await tab.addClosingTime(note);
  return tab.gameAt(SEASONS).elapsed;
}

test.each([false, true])('a closed tab’s time counts once (it lived to save: %s)', async (livesToSave) => {
  const { note, next } = await afterClosing({ livesToSave });
  expect(next.gameAt(SEASONS).elapsed).toBe(livesToSave ? 350 : 100);
  expect(await timeAfterAdding(next, note)).toBe(350);
  expect(await timeAfterAdding(next, note)).toBe(350);
  expect(next.unsavedTime(SEASONS)).toBeUndefined();
});

test('it never turns the clock back, and goes to no other game', async () => {
  const { note, next } = await afterClosing();
  await next.spend(SEASONS, 900);
  expect(await timeAfterAdding(next, note)).toBe(1000);
  await begin(next, SEASONS, 1);
  await next.spend(SEASONS, 5);
  expect(await timeAfterAdding(next, note)).toBe(5);
});

test('a damaged note changes nothing', async () => {
  const { note, next } = await afterClosing();
  for (const damaged of [null, 'junk', { ...note, elapsed: '999' }, { ...note, slot: {} }])
    expect(await timeAfterAdding(next, damaged)).toBe(100);
});
