/** A place in a text, counted from 1 as editors do. */
export interface Place {
  line: number;
  column: number;
}

/**
 * Something a person gave us cannot be used. The message is written for them: the command line prints it and
 * exits 1, and the window shows it. Any other error is a fault of ours.
 */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? `Line ${place.line}, column ${place.column}: ${reason}` : reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
