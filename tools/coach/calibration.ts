import type { Calibration } from '@/lib/solver/coach/model';
import { toChance, toLogOdds } from '@/lib/solver/coach/network';
import type { PlayedGame } from './play';

export const UNCALIBRATED: Calibration = { slope: 1, shift: 0, perCard: 0 };

const ROUNDS = 200;
const BANDS = 5;
/** With fewer wins or losses than this there is nothing to fit to, and the network's own chances stand. */
const FEWEST_OF_EACH = 20;

/** Each chance that the network gave, with how the game ended. The solver's are certain, and are left out. */
const forecastsIn = (games: readonly PlayedGame[]): { chance: number; stock: number; won: boolean }[] =>
  games.flatMap(({ decisions, won }) =>
    decisions.filter(({ stock }) => stock > 1).map((each) => ({ ...each, won })),
  );

/** Logistic regression on the games of an uncalibrated coach, by Newton's method on one term at a time. */
export function fitCalibration(games: readonly PlayedGame[]): Calibration {
  const wins = games.filter(({ won }) => won).length;
  if (Math.min(wins, games.length - wins) < FEWEST_OF_EACH) return UNCALIBRATED;
  const samples = forecastsIn(games).map(({ chance, stock, won }) => ({
    terms: [toLogOdds(chance), 1, stock],
    won,
  }));
  const factors = [1, 0, 0];
  for (let step = 0; step < ROUNDS * factors.length; step++) {
    const term = step % factors.length;
    let [gradient, curvature] = [0, 0];
    for (const { terms, won } of samples) {
      const chance = toChance(terms.reduce((sum, value, n) => sum + value * factors[n], 0));
      gradient += (+won - chance) * terms[term];
      curvature += chance * (1 - chance) * terms[term] ** 2;
    }
    factors[term] += gradient / curvature;
  }
  const [slope, shift, perCard] = factors;
  return { slope, shift, perCard };
}

/** For each fifth of the range of chances that it used: the mean of what the coach said, and how often it then won. */
export function bandsOf(
  games: readonly PlayedGame[],
): { name: string; count: number; said: number; won: number }[] {
  const forecasts = forecastsIn(games);
  return Array.from({ length: BANDS }, (_, band) => {
    const own = forecasts.filter(({ chance }) => Math.min(Math.floor(BANDS * chance), BANDS - 1) === band);
    return {
      name: `${(100 * band) / BANDS}–${(100 * (band + 1)) / BANDS}%`,
      count: own.length,
      said: own.reduce((sum, { chance }) => sum + chance, 0) / own.length,
      won: own.filter(({ won }) => won).length / own.length,
    };
  }).filter(({ count }) => count > 0);
}
