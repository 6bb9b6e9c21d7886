// A report has a syntax error only as a sentence, so this writes that sentence and finds it again.

export const syntaxErrorText = (line: number, message: string): string =>
  `Line ${line} has a syntax error: ${message}.`;

/** The line of the syntax error with which a concern, or a check's message, starts. */
export function syntaxErrorLineIn(text: string): number | undefined {
  const line = /^Line (\d+) has a syntax error: /.exec(text)?.[1];
  return line === undefined ? undefined : Number(line);
}
