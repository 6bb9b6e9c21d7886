import { counted, grouped } from '../text/plural';

export interface BatchProgress {
  done: number;
  total: number;
  /** Left out until enough files are done to tell. */
  secondsLeft?: number;
}

/** "12 of 200 files checked, about 2 minutes left". */
export function progressText({ done, total, secondsLeft }: BatchProgress): string {
  const checked = `${grouped(done)} of ${counted(total, 'file')} checked`;
  return secondsLeft === undefined ? checked : `${checked}, about ${roughly(secondsLeft)} left`;
}

function roughly(seconds: number): string {
  if (seconds > 90) return counted(Math.round(seconds / 60), 'minute');
  return counted(Math.max(1, Math.round(seconds / 5)) * 5, 'second');
}
