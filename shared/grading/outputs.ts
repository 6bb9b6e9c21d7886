export const OUTPUT_NAMES = ['canvas-gradebook.csv', 'feedback.zip', 'results.csv', 'results.json'] as const;
export type OutputName = (typeof OUTPUT_NAMES)[number];
