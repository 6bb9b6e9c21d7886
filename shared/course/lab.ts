import * as v from 'valibot';

/** The forms in which schools teach this lab. docs/checks.md says how each is recognised. */
export const LabSchema = v.picklist(['lights-on', 'mutate', 'turtle']);
