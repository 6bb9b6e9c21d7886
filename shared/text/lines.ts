export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

export interface Line {
  /** Without its line end. */
  text: string;
  /** Its offset in the whole text. */
  start: number;
}

/** The lines from an offset on that are not empty, one at a time, so that a huge text can be refused at its start. */
export function* linesOf(text: string, from = 0): Generator<Line> {
  for (const { 0: line, index } of text.slice(from).matchAll(/[^\r\n]+/g)) yield { text: line, start: from + index };
}
