/** Stands for a name while names are hidden. */
export const BLANK = '•••';

/** Whether a text may have had a name taken out, so that to save it would lose the name. */
export const isMasked = (text: string): boolean => text.includes(BLANK) || /\bStudent \d/.test(text);
