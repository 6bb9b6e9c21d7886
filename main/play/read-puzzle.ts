import { parseBoardCode } from '../../shared/board/board-code';
import { parseBoard } from '../../shared/board/board-text';
import type { Puzzle } from '../../shared/board/puzzle';
import { LIMITS } from '../../shared/limits';

/** Reads whatever was typed, pasted or opened: board text, or a board code. Only a code says whether it wraps. */
export function readPuzzle(text: string, wrapsIfUnsaid: boolean): Puzzle {
  try {
    return { ...parseBoard(text, LIMITS.windowBoardSide), wrap: wrapsIfUnsaid };
  } catch (textError) {
    try {
      return parseBoardCode(text);
    } catch (codeError) {
      // Give the complaint about what it was meant to be.
      const meantAsCode =
        /^[\da-z \p{Pd}]+$/iu.test(text.trim()) && /[a-z\p{Pd}]/iu.test(text) && /\d|\p{Pd}/u.test(text);
      throw meantAsCode ? codeError : textError;
    }
  }
}
