// What was forgiven in getting the file to load.
import type { Encoding } from '../../system/text-encoding';
import type { Skipped } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { endingText } from '../running/values';

const MOST_LISTED = 6;

export const fewOf = (sentences: string[], rest: string): string[] =>
  sentences.length <= MOST_LISTED
    ? sentences
    : [...sentences.slice(0, MOST_LISTED - 1), `${sentences.length - MOST_LISTED + 1} more ${rest}`];

function skippedNote({ line, ending, binds }: Skipped): string {
  if (ending.kind === 'endless') return `Line ${line} never finishes while the file loads, and was stopped.`;
  if (ending.kind === 'waiting')
    return `Line ${line} starts a game or asks a question while the file loads, and was skipped.`;
  if (ending.kind !== 'raised') return `Line ${line} starts a game or a window while the file loads, and was skipped.`;
  // What stands above a line that is half way out of its function has been loaded.
  const isWhole = !ending.message.startsWith('unindent');
  const what = isWhole && binds.length === 1 && binds[0] !== '*' ? binds[0] : 'It';
  return `Line ${line} ${endingText(ending)}. ${what} was skipped, and the rest of the file was loaded.`;
}

export function loadingNotes(
  encoding: Encoding | 'declared',
  { prepared, loaded, loadFailure }: StudentProgram,
): string[] {
  const { source, transcripts, turtleWindow } = prepared;
  const modules = Object.keys(source.modules).map((name) => `${name}.py`);
  return [
    encoding === 'declared'
      ? 'The file names its own encoding, and was read in that.'
      : encoding !== 'utf-8' && `The file is saved as ${encoding.toUpperCase()}, and was read as that.`,
    source.python2 && 'The file is Python 2, and was run as that.',
    modules.length > 0 && `It was checked together with ${modules.join(', ')}.`,
    turtleWindow?.overwriting.length &&
      `The turtle window’s own ${turtleWindow.overwriting.join(', ')} came with the starter, and did not count.`,
    ...fewOf(
      transcripts.map((line) => `The shell transcript pasted at line ${line} was skipped.`),
      'transcripts were skipped.',
    ),
    ...fewOf(loaded.skipped.map(skippedNote), 'statements were skipped.'),
    loadFailure && `Loading the file ${endingText(loadFailure)}. Only its definitions were used.`,
  ].filter((note) => typeof note === 'string');
}
