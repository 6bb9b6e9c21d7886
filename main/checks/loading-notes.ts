import type { Prepared } from '../python/source/prepare';
import type { Encoding } from '../system/text-encoding';
import type { Skipped } from './protocol';
import type { StudentProgram } from './student-program';
import { endingText } from './values';

const MOST_LISTED = 6;

function skippedNote({ line, ending, defines }: Skipped): string {
  if (ending.kind === 'playing') return `Line ${line} starts a game or a window while the file loads, and was skipped.`;
  if (ending.kind === 'endless') return `Line ${line} never finishes while the file loads, and was stopped.`;
  return `Line ${line} ${endingText(ending)}. ${defines ?? 'It'} was skipped, and the rest of the file was loaded.`;
}

const fewOf = (notes: string[], rest: string): string[] =>
  notes.length <= MOST_LISTED
    ? notes
    : [...notes.slice(0, MOST_LISTED - 1), `${notes.length - MOST_LISTED + 1} more ${rest}`];

/** What was forgiven in getting the file to load. */
export function loadingNotes(
  encoding: Encoding,
  { source, transcripts }: Prepared,
  { loaded, loadFailure }: StudentProgram,
): string[] {
  return [
    ...(encoding === 'utf-8' ? [] : [`The file is saved as ${encoding.toUpperCase()}, and was read as that.`]),
    ...(source.python2 ? ['The file is Python 2, and was run as that.'] : []),
    ...fewOf(
      transcripts.map((line) => `The shell transcript pasted at line ${line} was skipped.`),
      'transcripts were skipped.',
    ),
    ...fewOf(loaded.skipped.map(skippedNote), 'statements were skipped.'),
    ...(loadFailure ? [`Loading the file ${endingText(loadFailure)}. Only its definitions were used.`] : []),
  ];
}
