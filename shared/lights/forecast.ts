import { counted, grouped } from '../text/plural';

/** An expected number of presses. It passes what a number can hold at about 32x32, so its logarithm comes too. */
export interface Expectation {
  /** Infinity when it is too large for a number. */
  readonly presses: number;
  /** -Infinity for a board that is already won. */
  readonly log10: number;
}

/** What will happen if lights are pressed uniformly at random until all are on. */
export type Forecast =
  | { readonly kind: 'never' }
  | ({ readonly kind: 'exact'; /** In lowest terms: "42061/70", or "7". */ readonly fraction: string } & Expectation)
  | ({ readonly kind: 'estimate' } & Expectation);

/** "600.87", "8,773,774" or "1.3 × 10^30". */
export function pressesText({ presses, log10 }: Expectation): string {
  if (presses < 1000) return String(Number(presses.toFixed(2)));
  return presses < 1e15 ? grouped(Math.round(presses)) : powerText(log10);
}

const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** How long that many presses take at a given pace: "under a second", "3 minutes" or "4.1 × 10^22 years". */
export function durationText({ log10 }: Expectation, pressesPerSecond: number): string {
  const logSeconds = log10 - Math.log10(pressesPerSecond);
  for (const [unit, seconds] of Object.entries(SECONDS_IN)) {
    const logAmount = logSeconds - Math.log10(seconds);
    // "73 minutes" says more than "1 hour".
    if (logAmount < (seconds > 1 ? Math.log10(2) : 0)) continue;
    const amount = Math.round(Number((10 ** logAmount).toPrecision(2)));
    return `${logAmount < 12 ? grouped(amount) : powerText(logAmount)} ${unit}${amount === 1 ? '' : 's'}`;
  }
  return 'under a second';
}

/** One sentence for a player. */
export function forecastText(forecast: Forecast): string {
  if (forecast.kind === 'never') return 'This board is a dead end, so random play can never win it.';
  if (forecast.presses === 0) return 'This board is already won.';
  const presses = `${pressesText(forecast)} ${forecast.presses === 1 ? 'press' : 'presses'}`;
  return forecast.kind === 'exact'
    ? `Random play wins this board in ${presses} on average.`
    : `Random play wins this board in roughly ${presses} on average (an estimate).`;
}

function powerText(log10: number): string {
  const [digits, carry] = (10 ** (log10 % 1)).toExponential(1).split('e');
  return `${digits} × 10^${Math.floor(log10) + Number(carry)}`;
}

/** Roughly what fast random play manages on one core. Only for saying how long a run will take. */
export const FAST_PRESSES_A_SECOND = 1.5e8;
/** An hour or two of fast play. A run that is expected to need more is not started. */
const MOST_RANDOM_PRESSES = 1e12;

export function overGames({ presses, log10 }: Expectation, games: number): Expectation {
  return { presses: presses * games, log10: log10 + Math.log10(games) };
}

/** Why so many games will not be played, or nothing if they will be. */
export function whyTooLong(each: Expectation, games: number): string | undefined {
  const total = overGames(each, games);
  if (total.presses <= MOST_RANDOM_PRESSES) return undefined;
  const cost = `${counted(games, 'game')} would take about ${durationText(total, FAST_PRESSES_A_SECOND)}`;
  return `Not started: ${cost}. The limit is ${grouped(MOST_RANDOM_PRESSES)} expected presses in all.`;
}
