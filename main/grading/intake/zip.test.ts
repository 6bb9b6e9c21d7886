import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../shared/input-error';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lab, read, saved, savedFolder, savedZip, zipOf } from '../testing/classes';
import { openZip } from './zip';

const GOOD = { 'ada_11_901_hw3pr1.py': lab('a'), 'bo_12_902_hw3pr1.py': lab('b') };
const DIRECTORY_RECORD = Buffer.from('PK\x01\x02', 'latin1');

/** A zip with a field of its first directory record changed. */
function tampered(change: (record: Buffer) => void, zip = zipOf(GOOD)) {
  const bytes = Buffer.from(zip);
  change(bytes.subarray(bytes.indexOf(DIRECTORY_RECORD)));
  return saved('submissions.zip', bytes);
}

const many = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`s_${n}_1_a.py`, '']));

test.each<[string, () => string, RegExp]>([
  ['cut short', () => saved('a.zip', zipOf(GOOD).subarray(0, 200)), /a.zip is damaged/],
  ['not a zip', () => saved('a.zip', '<html>Please log in</html>'), /is not a zip/],
  ['of no bytes', () => saved('a.zip', ''), /is not a zip/],
  ['not there', () => join(emptyFolder(), 'a.zip'), /no such file/],
  ['with nothing in it', () => savedZip({}), /no submissions/],
  ['with no Python in it', () => savedZip({ 'photos/a.jpg': 'x' }), /no submissions.*picture/],
  ['with a wrong checksum', () => tampered((record) => (record[16] ^= 1)), /damaged: ada_11_901_hw3pr1.py/],
  ['that unpacks to more than it says', () => tampered((record) => record.writeUInt32LE(5, 24)), /damaged/],
  ['past 500 MB', () => tampered((record) => record.writeUInt32LE(500 * 2 ** 20, 24)), /limit of 500 MB/],
  ['past 5,000 files', () => savedZip(many(5001)), /limit of 5,000 files/],
  ['with a password', () => tampered((record) => (record[8] |= 1)), /password/],
  ['packed by bzip2', () => tampered((record) => (record[10] = 12)), /unusual method/],
  ['with a path of 3,000 letters', () => savedZip({ ['a'.repeat(3000)]: 'x' }), /limit of 2000 bytes/],
  ...['../a.py', 'a/../../b.py', '..\\a.py', '/tmp/a.py', 'C:\\a.py', '__MACOSX/../../a.py', '../'].map(
    (path): [string, () => string, RegExp] => [
      `holding ${path}`,
      () => savedZip({ ...GOOD, [path]: lab() }),
      /leaves its folder/,
    ],
  ),
])('a zip %s is refused', async (_, source, message) => {
  const error = await read(source()).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('5,000 files are within the limit, and a folder is held to it too', async () => {
  expect((await read(savedZip(many(5000)))).submissions).toHaveLength(5000);
  // In many folders, because Wine searches a whole folder for every new name.
  const spread = Object.keys(many(5001)).map((name, n) => [`${n % 70}/${name}`, '']);
  await expect(read(savedFolder(Object.fromEntries(spread)))).rejects.toThrow(/limit of 5,000 files/);
});

test('a student’s zip that would fill the limits costs only that student', async () => {
  const library = Object.fromEntries(Array.from({ length: 4996 }, (_, n) => [`venv/${n}.py`, '']));
  const zips = { 'al_10_900_lab.zip': zipOf(library), 'cy_13_903_lab.zip': zipOf({ 'a.py': lab() }) };
  const { submissions } = await read(savedZip({ ...GOOD, ...zips }));
  expect(submissions.map(({ files }) => files[0].kind)).toEqual(['python', 'other', 'python', 'python']);
});

test('a zip with any bytes changed is refused, or gives each file as it was', async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 255 })), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0 as const, 6 as const), changes, async (level, changes) => {
      const bytes = zipOf(GOOD, level);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      try {
        for (const entry of (await openZip(bytes, 'a.zip')).entries) {
          expect(Object.values(GOOD)).toContain(Buffer.from(await entry.read()).toString());
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 200 },
  );
});
