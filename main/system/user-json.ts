// Reads the JSON of a file that the app saved for a teacher, who may never have seen JSON.
import { messageOf } from '../../shared/input-error';

const REMEDY = 'Get a fresh copy, or save it again from Lights On';

/** `refusal` makes the error from a cause such as "it is empty", which has no closing full stop. */
export function parseUserJson(text: string, refusal: (cause: string) => Error): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refusal(`${faultIn(text, messageOf(error))}. ${REMEDY}`);
  }
}

function faultIn(text: string, parserMessage: string): string {
  if (text.trim() === '') return 'it is empty';
  if (!text.trimStart().startsWith('{')) return 'it is another kind of file, or its beginning is missing';
  // The message may quote the file, and only newer versions of Node give the line.
  const message = parserMessage.replace(/[\s\p{Cc}]+/gu, ' ');
  const [, complaint, position] = /^(.*?) (?:in JSON )?at position (\d+)/.exec(message) ?? [];
  if (message.startsWith('Unexpected end') || Number(position) >= text.trimEnd().length) {
    return 'its end is missing, as happens when a download or a copy is cut short';
  }
  const detail = position ? `${complaint} on line ${text.slice(0, Number(position)).split('\n').length}` : message;
  return `it is damaged, or was edited by hand and has a mistake (${detail})`;
}
