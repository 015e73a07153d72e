// The statistics as a person would work them out from a list of every ending, with none of the code under test.

export interface Ended {
  game: unknown;
  at: number;
  won: boolean;
}

export function countByHand(endings: Ended[]) {
  const standing = new Map<unknown, Ended>();
  for (const ending of endings.toSorted((a, b) => a.at - b.at)) {
    if (standing.get(ending.game)?.won) continue;
    standing.delete(ending.game);
    standing.set(ending.game, ending);
  }
  const line = [...standing.values()].map(({ won }) => (won ? 'W' : 'L')).join('');
  const runs = line.split('L').map((run) => run.length);
  return {
    played: line.length,
    won: runs.reduce((a, b) => a + b),
    currentStreak: runs.at(-1),
    bestStreak: Math.max(...runs),
  };
}
