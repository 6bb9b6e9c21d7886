/** The four files that `lights-on grade` always writes. */
export const OUTPUT_NAMES = ['canvas-gradebook.csv', 'feedback.zip', 'results.csv', 'results.json'] as const;
export const EVERY_OUTPUT_NAME = ['moodle-worksheet.csv', ...OUTPUT_NAMES] as const;
export type OutputName = (typeof EVERY_OUTPUT_NAME)[number];

/** Where the grades go. */
export type Site = 'canvas' | 'moodle';

const FEEDBACK_USES: Record<Site, string> = {
  canvas: 'On the assignment’s page, choose Re-Upload Submissions.',
  moodle: 'On the assignment’s Submissions page, choose Upload multiple feedback files in a zip.',
};

/** What a teacher does with an exported file. */
export function useOf(name: OutputName, site?: Site): string {
  return {
    'canvas-gradebook.csv': 'In Canvas’s gradebook, choose Import.',
    'moodle-worksheet.csv': 'On the assignment’s Submissions page, choose Upload grading worksheet.',
    'feedback.zip': site ? FEEDBACK_USES[site] : 'Upload it on the assignment’s page.',
    'results.csv': 'It has every detail, for a spreadsheet.',
    'results.json': 'It has every detail, for a script.',
  }[name];
}
