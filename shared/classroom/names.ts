/** Whose work it is, as they typed it. */
export interface Names {
  name: string;
  partner?: string;
}

export const namesText = ({ name, partner }: Names): string => (partner ? `${name} and ${partner}` : name);

/** The start of a hash, to read aloud or compare by eye: `3FA9-C2D4-1B07`. */
export const codeOf = (hash: string): string =>
  hash
    .slice(0, 12)
    .toUpperCase()
    .replace(/(.{4})(?=.)/g, '$1-');
