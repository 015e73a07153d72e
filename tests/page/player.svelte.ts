import { flushSync } from 'svelte';
import { expect, onTestFinished } from 'vitest';
import { centreOf, type Point } from '@/lib/board/geometry';
import { topRect } from '@/lib/board/targets';
import { BoardView } from '@/lib/page/board-view.svelte';
import { listenForInput } from '@/lib/page/input.svelte';
import { positionAfter, type Line } from '@/tests/cases';
import { rest, tabAfter } from '@/tests/table/support.svelte';
import { openWindow } from './window';

/** Q♦ Q♣ K♣ 3♣ 4♣ on a base of 2♣. After `de`, the 3 lies on the 4 and both could go up. */
export const after = (moves = '') => ({ game: 'four-seasons', deal: 2, moves }) as const;

const MOUSE = { pointerId: 1, pointerType: 'mouse', isPrimary: true, button: 0 };
const EVENT_GAP_MS = 10;

export async function playerAfter(line: Line, settings = {}) {
  const tab = await tabAfter(line);
  for (const [field, value] of Object.entries(settings)) await tab.table.store.set(field, value);
  await rest();
  return playerAt(tab);
}

/** A real table with its input connected, and a mouse and keys that send what a browser would. */
export function playerAt(tab) {
  const { table, advisor, hand, announcer } = tab;
  const window = openWindow();
  let view: BoardView;
  onTestFinished(
    $effect.root(() => {
      view = new BoardView(window.root, {
        table,
        advisor,
        hand,
        showsGoal: () => false,
        isCovered: () => false,
        leftBySafe: () => [],
      });
      const controls = {
        table,
        hand,
        announcer,
        view,
        takesKeys: () => true,
        takesMoves: () => true,
        open: () => undefined,
      };
      listenForInput(controls, new AbortController().signal);
    }),
  );
  flushSync();

  let timeStamp = 0;
  function send(type: string, details = {}) {
    const event = window.send(type, { timeStamp: (timeStamp += EVENT_GAP_MS), ...details });
    flushSync();
    return event;
  }
  const point = (type: string, { x, y }: Point, details = {}) =>
    send(type, { ...MOUSE, clientX: x, clientY: y, ...details });
  const place = (key: string) => view.scene.piles.find((pile) => pile.key === key)!;
  const pointOf = (key: string) => centreOf(topRect(place(key)));

  function press(at: Point, detail = 1) {
    point('pointerdown', at);
    point('mousedown', at, { detail });
  }
  const release = (at: Point) => point('pointerup', at);

  /** Quick clicks, all at the spot where the top card first lay. */
  function click(key: string, count = 1) {
    const at = pointOf(key);
    for (let detail = 1; detail <= count; detail++) {
      press(at, detail);
      release(at);
      point('click', at, { detail });
    }
  }

  /** Drags a pile's top card over another place, and returns the way to drop it there. */
  function carry(from: string, to: string) {
    const end = pointOf(to);
    press(pointOf(from));
    point('pointermove', end, { buttons: 1 });
    return () => release(end);
  }

  const key = (name: string, details = {}) => send('keydown', { key: name, code: '', ...details });
  const expectLine = (expected: Line) => expect(table.position).toEqual(positionAfter(expected));
  return { ...tab, marks: view!.props.marks, send, place, click, carry, key, expectLine };
}
