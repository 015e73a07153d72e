import { expect, test } from 'vitest';
import { Clock } from '@/lib/game/clock';

test('stands still until there is input', () => {
  expect(new Clock().pending(5000)).toBe(0);
});

test('stops a minute after the last input, and goes on at the next', () => {
  const clock = new Clock();
  clock.input(0);
  clock.input(10_000);
  expect([clock.isRunning(69_999), clock.isRunning(70_000)]).toEqual([true, false]);
  expect(clock.pending(500_000)).toBe(70_000);
  clock.input(500_000);
  expect(clock.pending(501_000)).toBe(71_000);
});

test('hands each moment over once', () => {
  const clock = new Clock();
  clock.input(0);
  expect([clock.take(3000), clock.take(3000), clock.take(90_000), clock.take(99_000)]).toEqual([
    3000, 0, 57_000, 0,
  ]);
});

test('keeps what it had measured when it is stopped', () => {
  const clock = new Clock();
  clock.input(0);
  clock.stop(2000);
  expect(clock.take(9000)).toBe(2000);
});
