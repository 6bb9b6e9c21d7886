import type { Draft, Path } from '../../shared/course/draft';

export type Page = 'basics' | 'screens' | 'lesson' | 'exercises' | 'grading' | 'plan';

const PAGES: Partial<Record<string, Page>> = {
  screens: 'screens',
  topics: 'screens',
  chapters: 'lesson',
  exercises: 'exercises',
  starter: 'exercises',
  checks: 'grading',
  unscoredChecks: 'grading',
  handMarked: 'grading',
  latePenalty: 'grading',
  minutes: 'plan',
} satisfies Partial<Record<keyof Draft, Page>>;

/** Where the teacher is looking. It outlasts a visit to another screen. */
class Place {
  page: Page = $state('basics');
  /** What each page has open. */
  readonly #open: Partial<Record<Page, Path>> = $state({});

  get path(): string[] {
    return this.#open[this.page]?.map(String) ?? [];
  }

  show(path: Path): void {
    this.page = PAGES[path[0]] ?? 'basics';
    this.#open[this.page] = path;
  }
}

export const place = new Place();
