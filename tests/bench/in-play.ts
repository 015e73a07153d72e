// What moves, drags and deals cost in an open tab.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pointOf } from '@/tests/e2e/support/board';
import { Chromium } from '@/tests/e2e/support/chromium';
import { button, tableReady } from '@/tests/e2e/support/table';
import { afterHundredMoves, afterShuttling, median } from './profiles';

const MOVES = 80;
const FRAMES = 300;

async function openWith(scratch: string, items: Record<string, unknown>) {
  const profile = mkdtempSync(join(scratch, 'profile-'));
  const app = await new Chromium({ profile, reducedMotion: 'no-preference' }, console.error).launch();
  await app.local.write(items);
  const page = await app.newTab();
  await tableReady(page);
  const session = await app.context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (name: string) =>
    (await session.send('Performance.getMetrics')).metrics.find((each) => each.name === name)!.value;
  await sleep(1000);
  return { app, page, session, metric };
}

/** Plays a move by its keys. Gives the time until the DOM has changed, if it has by the next frame. */
const timeMove = (page, move: string) =>
  page.evaluate(async ([from, to]) => {
    const pile = document.querySelector(`[data-pile=${to}]`)!;
    dispatchEvent(new KeyboardEvent('keydown', { key: from }));
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    const [before, start] = [pile.childElementCount, performance.now()];
    const nextFrame = new Promise((resolve) =>
      requestAnimationFrame(() => resolve(pile.childElementCount > before)),
    );
    dispatchEvent(new KeyboardEvent('keydown', { key: to }));
    await Promise.resolve();
    return { ms: performance.now() - start, inNextFrame: await nextFrame };
  }, move);

export async function benchMoves(scratch: string) {
  // Both stop short of the fold at 2,000, so the longer history stays at its longest.
  const tabs = [];
  for (const from of [21, 2000 - MOVES - 1]) {
    tabs.push({ from, ...(await openWith(scratch, await afterShuttling(from))), moves: [], totals: [] });
  }
  for (let n = 0; n < MOVES; n++) {
    for (const { page, metric, moves, totals } of tabs) {
      const before = await metric('TaskDuration');
      moves.push(await timeMove(page, n % 2 ? 'bh' : 'hb'));
      await sleep(300);
      totals.push(((await metric('TaskDuration')) - before) * 1000);
    }
  }
  console.log(`\nA move (median of ${MOVES})`);
  const [early, late] = tabs.map(({ moves, totals }) => [median(moves.map(({ ms }) => ms)), median(totals)]);
  for (const [n, { from, moves, app }] of tabs.entries()) {
    const [shown, total] = [early, late][n].map((ms) => ms.toFixed(1));
    const prompt = moves.filter(({ inNextFrame }) => inNextFrame).length;
    console.log(
      `  From move ${from}: ${shown} ms to show, ${total} ms in all, ${prompt} of ${MOVES} in the next frame`,
    );
    await app.close();
  }
  console.log(
    `  Late over early: ${(late[0] / early[0]).toFixed(2)}× to show, ${(late[1] / early[1]).toFixed(2)}× in all`,
  );
}

const lateFrames = (page) =>
  page.evaluate(async (count) => {
    const times = [];
    while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
    return times.filter((time, n) => time - times[n - 1] > 25).length;
  }, FRAMES);

export async function benchDragAndMemory(scratch: string) {
  const { app, page, session, metric } = await openWith(scratch, await afterHundredMoves());
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return `${((await metric('JSHeapUsedSize')) / 2 ** 20).toFixed(2)} MB, ${await metric('Nodes')} nodes`;
  };
  const idle = await heap();

  const atRest = await lateFrames(page);
  const { x, y } = await pointOf(page, await page.locator('[data-in]').last().getAttribute('data-in'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  let dragging: number | undefined;
  void lateFrames(page).then((count) => (dragging = count));
  for (let n = 0; dragging === undefined; n++)
    await page.mouse.move(640 + 500 * Math.sin(n / 20), 400 + 250 * Math.cos(n / 15));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  console.log(`\nFrames dropped of ${FRAMES}\n  At rest: ${atRest}\n  Dragging: ${dragging}`);

  console.log(`\nJS heap (target: under 5 MB when idle)\n  Idle: ${idle}`);
  await page.getByRole('button', { name: 'Four Seasons' }).click();
  for (let deals = 1; deals <= 200; deals++) {
    await page.keyboard.type('sss');
    await button(page, 'New deal').dispatchEvent('click');
    if (deals % 50 > 0) continue;
    await sleep(1000);
    console.log(`  After ${deals} deals: ${await heap()}`);
  }
  await app.close();
}
