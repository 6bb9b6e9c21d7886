import type { Origin } from '../../../shared/grading/submission';
import { namePattern } from '../name-pattern';

/** What the name of a file or folder says about who handed it in. */
export interface Label {
  origin: Origin;
  name: string;
  /** Canvas's user id or anonymous id, or Moodle's participant id. */
  id: string;
  late: boolean;
  /** Canvas numbers its uploads in order. Empty elsewhere. */
  attachmentId: string;
  /** The student's own name for the file. Empty for a folder of Moodle's. */
  file: string;
}

/** Those who are in no group share one submission, which has no number. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext|comments)(?:_(.*))?$/s;
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const LONGEST_NAME = 512;
const isNumber = (word: string | undefined): boolean => word !== undefined && /^\d+$/.test(word);

/**
 * Every way to read a name as Canvas's or Moodle's, Canvas's own first. There can be several, because both the
 * student's name and their file's may hold numbers between underscores: `team_2_123_4567_2024_lab.py`.
 */
export function labelsOf(text: string): Label[] {
  if (text.length > LONGEST_NAME) return [];
  const moodle = MOODLE.exec(text);
  if (moodle) {
    return [
      { origin: 'moodle', name: moodle[1], id: moodle[2] ?? '', late: false, attachmentId: '', file: moodle[3] ?? '' },
    ];
  }
  const anonymous = ANONYMOUS.exec(text);
  if (anonymous) {
    const [, late, id, attachmentId = '', upload, entry] = anonymous;
    return [{ origin: 'anonymous', name: `anon_${id}`, id, late: !!late, attachmentId, file: upload ?? entry }];
  }
  const readings = canvasLabels(text.split('_'));
  // The late mark stands right before the user id, which settles it.
  const marked = readings.find(({ late }) => late);
  return marked ? [marked] : readings;
}

function canvasLabels(words: string[]): Label[] {
  return words.flatMap((id, at) => {
    if (at === 0 || !isNumber(id)) return [];
    const isEntry = at === words.length - 2 && /^(text|link)\.html$/.test(words[at + 1]);
    if (!isEntry && !(isNumber(words[at + 1]) && at + 2 < words.length)) return [];
    const marked = words.slice(0, at).join('_');
    const name = marked.replace(/[_-](LATE|late)$/, '');
    const attachmentId = isEntry ? '' : words[at + 1];
    const file = words.slice(isEntry ? at + 1 : at + 2).join('_');
    return [{ origin: 'canvas' as const, name, id, late: name !== marked, attachmentId, file }];
  });
}

/** For a file or folder named by a person: `ada.py`, `ada_lab.py`, `lab-ada_LATE.zip`, where `fileName` is `lab.py`. */
export function plainLabel(text: string, isFolder: boolean, fileName: string): Label {
  const stem = isFolder ? text.replace(/\.zip$/i, '') : text.replace(/(\.py)?\.([a-z]\w{0,4}|lightson)$/i, '') || text;
  const unmarked = stem.replace(/[_-]LATE(?=$|[_-])/, '');
  const bare = unmarked.replace(new RegExp(`[\\s_-]*${namePattern(fileName)}[\\s_-]*`, 'i'), ' ').trim();
  // `lab-2.py` leaves no name, only a number that keeps files apart.
  const name = /\p{L}/u.test(bare) || /\d{3}/.test(bare) ? bare : unmarked;
  return { origin: 'plain', name, id: '', late: unmarked !== stem, attachmentId: '', file: isFolder ? '' : text };
}
