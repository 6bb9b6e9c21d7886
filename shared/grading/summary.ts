import type { Mistake } from '../checks/mistakes';
import { roundPoints } from '../course/scoring';
import type { Student, CheckSummaries } from './student';

export interface MistakeCount {
  mistake: Mistake;
  /** The keys of those who made it. One who made it in two checks counts once. */
  students: string[];
}

export interface Summary {
  /** Every grade given, lowest first. The ungraded are not zeros, and are in none of these figures. */
  scores: number[];
  /** Left out while nobody has a grade. */
  average?: { mean: number; median: number };
  /** The results of each student whose file was checked. */
  checked: CheckSummaries[];
  /** The commonest first. */
  mistakes: MistakeCount[];
}

export function summarise(students: readonly Student[]): Summary {
  const scores = students.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const checked = students.flatMap(({ key, assessment }) =>
    assessment.kind === 'checked' ? [{ key, ...assessment }] : [],
  );
  return {
    scores,
    average: averageOf(scores),
    checked: checked.map(({ verdicts }) => verdicts),
    mistakes: mistakeCounts(checked),
  };
}

function averageOf(sorted: number[]): Summary['average'] {
  if (sorted.length === 0) return undefined;
  const mean = sorted.reduce((sum, score) => sum + score, 0) / sorted.length;
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return { mean: roundPoints(mean), median: roundPoints(median) };
}

function mistakeCounts(checked: { key: string; verdicts: CheckSummaries }[]): MistakeCount[] {
  const makers = new Map<Mistake, Set<string>>();
  for (const { key, verdicts } of checked) {
    for (const { mistake } of Object.values(verdicts)) {
      if (mistake) makers.set(mistake, (makers.get(mistake) ?? new Set<string>()).add(key));
    }
  }
  return [...makers]
    .map(([mistake, keys]) => ({ mistake, students: [...keys] }))
    .sort((a, b) => b.students.length - a.students.length || (a.mistake < b.mistake ? -1 : 1));
}
