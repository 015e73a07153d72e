import { expect, test } from 'vitest';
import { layOut } from '@/lib/board/layout';
import { lessonGame, quickGame } from '@/lib/modes';
import { MAIN_IDS, VARIANTS } from '@/lib/rules/variants';
import { loadAllHands } from '@/tests/quick/support';

await loadAllHands();

const TABLES = [
  [360, 440],
  [683, 220],
  [683, 540],
  [900, 800],
  [1366, 550],
];

test.each(MAIN_IDS)('every place of a lesson or a quick hand of %s lies on the table', (id) => {
  const games = [
    ...[1, 2, 3, 4].map((n) => lessonGame(id, n)),
    ...Array.from({ length: 150 }, (_, n) => quickGame(id, 10 * n + 1)),
  ];
  for (const [width, height] of TABLES) {
    const places = games.flatMap(({ start }) =>
      (['cross', 'rows'] as const).flatMap(
        (layout) => layOut(VARIANTS[id], { width, height }, { layout }, start).places,
      ),
    );
    const outside = places.filter(
      ({ rect }) => rect.x < 0 || rect.y < 0 || rect.x + rect.width > width || rect.y + rect.height > height,
    );
    expect(outside).toEqual([]);
  }
});
