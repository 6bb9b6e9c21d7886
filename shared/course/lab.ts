import * as v from 'valibot';

/** The forms in which schools teach this lab. docs/checks.md says how each is recognised. */
export const LabSchema = v.picklist(['lights-on', 'mutate', 'turtle']);
export type Lab = v.InferOutput<typeof LabSchema>;

/** In words that follow "follows". */
export const labName = (lab: Lab): string => `the ${lab === 'lights-on' ? 'Lights On' : lab} lab`;
