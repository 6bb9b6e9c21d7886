import { expect, test } from 'vitest';
import { nameIn, withName } from '../../../shared/classroom/name-line';
import { CODE } from '../../code/section';
import { exportProfile } from '../../profiles/profile-file';
import { emptyFolder, openProfiles } from '../../storage/testing/data-folder';
import { sha256 } from '../file-store';
import { lab, read, savedFolder } from '../testing/classes';

const signed = (name: string) => `# hw3pr1.py: Lights On\r\n# Name: ${name}\r\n${lab()}`;
const owners = async (files) =>
  (await read(savedFolder(files, 'stick'))).submissions
    .map(({ name, doubts }) => name + (doubts.length ? '?' : ''))
    .sort();

test('files from one stick go by their Name line, unless their own name says whose they are', async () => {
  expect(
    await owners({
      'hw3pr1.py': signed('Ada'),
      'hw3pr1 (1).py': signed('Doe, Jane'),
      'hw3pr1 - Copy (2).py': signed('Bo and Cy'),
      'Kopie von hw3pr1.py': signed('Émile'),
      'New folder/hw3pr1.py': signed('Fay'),
      'New folder/helper.py': 'x = 1',
      'hw3pr1 (3).py': `#\u00a0Name:\u00a0Hereñu\n${lab()}`,
      'Student 1/hw3pr1.py': lab(),
      'gus_hw3pr1.py': signed('Somebody Else'),
      'hw3pr1 (2).py': signed('<your name>'),
    }),
  ).toEqual(['Ada', 'Bo', 'Cy', 'Doe, Jane', 'Fay', 'Hereñu', 'Student 1', 'gus', 'hw3pr1 (2)?', 'Émile']);
});

test('an exported profile is graded on its Python, under its file’s name, its Name line or its own name', async () => {
  async function exported(name: string, text?: string) {
    const profile = openProfiles(emptyFolder()).profiles.current;
    profile.name = name;
    if (text) profile.section(CODE).update((code) => ({ ...code, file: { text, encoding: 'utf-8', hasMark: false } }));
    return (await exportProfile(profile)).text;
  }
  const { submissions } = await read(
    savedFolder({
      'Ada.lightson': await exported('Ada', lab()),
      'Student.lightson': await exported('Student', signed('Bo')),
      'untitled.lightson': await exported('Cy', lab()),
      'Dee.lightson': await exported('Dee'),
      'Eve.lightson': '{"format":',
    }),
  );
  expect(Object.fromEntries(submissions.map(({ name, files }) => [name, files[0]]))).toMatchObject({
    Ada: { hash: sha256(lab()), returnAs: { entry: 'Ada.py' } },
    Bo: { hash: sha256(signed('Bo')) },
    Cy: { kind: 'python' },
    Dee: { reason: expect.stringContaining('no Python') },
    Eve: { reason: expect.stringContaining('cut short') },
  });
});

test.each([
  ['# hw3pr1.py\n# Name:\n\nx = 1\n', '# hw3pr1.py\n# Name: A $& B\n\nx = 1\n'],
  ['#!/usr/bin/python\nx = 1\n', '#!/usr/bin/python\n# Name: A $& B\nx = 1\n'],
])('a name is filled into %j', (before, after) => {
  expect([nameIn(before), withName(before, 'A $& B'), nameIn(after)]).toEqual([undefined, after, 'A $& B']);
});
