import type { BankComment } from '../../../shared/grading/file-marks';
import { markingChannels, type TriedFix } from '../../../shared/ipc/marking';
import { checkFile } from '../../checks/check-file';
import { extensionOf, makeMarkingFile, type MarkingFile } from '../../grading/assistants/marking-files';
import { marksOf, partOf } from '../../grading/assistants/send';
import { chosenComment, missingFrom, removeFromBank, rewordInBank } from '../../grading/marking/comment-bank';
import { proposeComment, proposePoints } from '../../grading/marking/everyone';
import { awardFix, fixTextsOf, tryFix } from '../../grading/marking/fixes';
import { giveNote, givePoints, moveMark, readFileOf, removeMark } from '../../grading/marking/one-student';
import type { ClassLibrary } from '../../grading/saved/class-library';
import { OneAtATime } from '../../jobs/one-at-a-time';
import type { AppContext } from '../context';
import { saveFile } from '../dialogs';
import { handle, type Routes } from '../feature';

/** The part of Grade that marks students and shares the marking. `publish` sends the view at once. */
export function markingRoutes(context: AppContext, library: ClassLibrary, publish: () => void): Routes {
  const trying = new OneAtATime();
  const bankOf = (classId: string): BankComment[] => library.classWith(classId).record.commentBank ?? [];
  const othersFor = (classId: string): BankComment[] =>
    missingFrom(
      bankOf(classId),
      library.all.flatMap(({ id }) => bankOf(id)),
    );
  const offeredIn = (classId: string): BankComment[] => [...bankOf(classId), ...othersFor(classId)];

  async function save(title: string, name: string, file: MarkingFile): Promise<string | undefined> {
    const extension = extensionOf(file);
    const choice = { title, name: `${name}.${extension}`, filters: [{ name: 'Lights On', extensions: [extension] }] };
    return saveFile(context.window, choice, makeMarkingFile(file));
  }

  return handle(markingChannels, {
    'grade:checkPoints': ({ classId, key, id, points, hash }) => {
      givePoints(library.classWith(classId), key, id, points, hash);
      publish();
    },
    'grade:note': ({ classId, key, comment, ...place }) => {
      giveNote(library.classWith(classId), key, { ...place, ...chosenComment(comment, offeredIn(classId)) });
      publish();
    },
    'grade:removeMark': ({ classId, key, which }) => {
      removeMark(library.classWith(classId), key, which);
      publish();
    },
    'grade:moveMark': ({ classId, key, which }) => moveMark(library.classWith(classId), key, which).then(publish),

    'grade:fixTexts': ({ classId, key }) => fixTextsOf(library.classWith(classId), key),
    'grade:tryFix': async ({ classId, ...request }) => {
      let tried: TriedFix | undefined;
      await trying.start(async (signal) => {
        const found = await tryFix(library.classWith(classId), request, { checkFile, signal });
        if (!signal.aborted) tried = found;
      });
      return tried;
    },
    'grade:stopTryingFix': () => trying.stop(),
    'grade:awardFix': ({ classId, ...request }) =>
      awardFix(library.classWith(classId), request, { checkFile }).then(publish),
    'grade:readFile': ({ classId, key, at }) => readFileOf(library.classWith(classId), key, at),

    'grade:commentOnMistake': ({ classId, mistake, comment, first }) => {
      // From the bank, so that what many were given can be changed for all of them at once.
      const kept = 'wording' in comment ? { ...comment, keep: true } : comment;
      return proposeComment(library.classWith(classId), mistake, chosenComment(kept, offeredIn(classId)), first);
    },
    'grade:pointsForMistake': ({ classId, mistake, id, points }) =>
      proposePoints(library.classWith(classId), mistake, id, points),

    'grade:otherComments': ({ classId }) => othersFor(classId),
    'grade:bankComment': ({ classId, id, wording }) => {
      const saved = library.classWith(classId);
      return wording ? rewordInBank(saved, id, wording) : removeFromBank(saved, id);
    },
    'grade:saveBank': async ({ classId }) => {
      const path = await save('Save the comment bank', 'comment bank', { kind: 'comments', data: bankOf(classId) });
      if (path) context.notify(`Saved to ${path}. Drop it on any class to add its comments.`);
    },

    'grade:sendPart': async ({ classId, keys, assistant }) => {
      const data = await partOf(library.classWith(classId), keys, assistant);
      return (
        (await save('Save the file to send', `${data.title} for ${assistant}`, { kind: 'part', data })) !== undefined
      );
    },
    'grade:sendMarks': async ({ classId }) => {
      const data = await marksOf(library.classWith(classId));
      const path = await save('Save your marks', `${data.title}, marked by ${data.assistant}`, { kind: 'marks', data });
      if (path) context.notify(`Saved to ${path}. Send that file to the teacher.`);
    },
  });
}
