import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lab, read, saved, zipOf } from '../testing/classes';
import { openZip } from './zip';

/** A zip whose names are these very bytes, with no mark of their encoding. */
function zipNamed(names: Buffer[]) {
  const standIns = names.map(({ length }, at) => String.fromCharCode(65 + at).padEnd(length, '~'));
  const zip = Buffer.from(zipOf(Object.fromEntries(standIns.map((name, at) => [name, lab(`${at}`)])), 0));
  const places = standIns.map((name) => [zip.indexOf(name), zip.lastIndexOf(name)]);
  names.forEach((name, at) => places[at].forEach((place) => name.copy(zip, place)));
  return zip;
}
const inFolder = (name: Buffer, separator = '/') => Buffer.concat([name, Buffer.from(`${separator}hw3pr1.py`)]);

// The bytes are from CPython's codecs.
test.each([
  ['utf-8', 'zoë 山田', '7a6fc3ab e5b1b1e794b0'],
  ['cp932', '田中能子 田中能美 山田太郎', '93639286945c8e71 93639286945c94fc 8e52936391be9859'],
  ['cp932', '佐藤 鈴木 高橋', '8db293a1 97e996d8 8d828bb4'],
  ['cp932', '表 能 ソ', '955c 945c 835c'],
  ['cp932', '山田', '8e529363'],
  ['cp866', 'Иванов Петрова Сидоров', '88a2a0adaea2 8fa5e2e0aea2a0 91a8a4aee0aea2'],
  ['cp866', 'Иванов', '88a2a0adaea2'],
  ['cp1251', 'Иванов Петрова', 'c8e2e0edeee2 cfe5f2f0eee2e0'],
  ['gbk', '张伟 王芳 李娜 刘洋', 'd5c5ceb0 cdf5b7bc c0eec4c8 c1f5d1f3'],
  ['cp949', '김민준 이서연 박지훈', 'b1e8b9cec1d8 c0ccbcadbfac b9dac1f6c8c6'],
  ['cp950', '陳怡君 林志豪 許功蓋', 'b3afa9c9a767 aa4ca7d3bba8 b35ca55cbb5c'],
  ['cp437', 'zoë', '7a6f89'],
  ['cp437', 'Müller José François Åsa Peña', '4d816c6c6572 4a6f7382 4672616e876f6973 8f7361 5065a461'],
  ['cp850', 'João Søren Ángel Inês', '4a6fc66f 539b72656e b56e67656c 496e8873'],
  ['cp852', 'Łukasz Wiśniewski Żak', '9d756b61737a 5769986e696577736b69 bd616b'],
  ['cp852', 'Dvořák Černý Šťastný', '44766ffda06b ac65726eec e69c6173746eec'],
  ['cp857', 'Şahin Yılmaz Öztürk Doğan', '9e6168696e 598d6c6d617a 997a7481726b 446fa7616e'],
  ['cp737', 'Παπαδόπουλος Γεωργίου', '8f98a7989be6a7a6aca2a6aa 829ce0a89ae5a6ac'],
  ['cp862', 'כהן לוי מזרחי', '8b848f 8c8589 8e86988789'],
  ['cp720', 'محمد فاطمة', 'eaa5eaa7 e59fe1eaa1'],
  ['cp874', 'สมชาย สมศรี', 'cac1aad2c2 cac1c8c3d5'],
])('names in %s: %s', async (_, names, hex) => {
  for (const separator of ['/', '\\']) {
    const zip = zipNamed(hex.split(' ').map((name) => inFolder(Buffer.from(name, 'hex'), separator)));
    const { submissions } = await read(saved('class.zip', zip));
    expect(submissions.map(({ name }) => name).sort()).toEqual(names.split(' ').sort());
  }
});

test.each([
  ['an accent that is composed in one', ['zoë', 'zoe\u0308'], ['zoë', '(2) zoë']],
  ['control characters', ['a\x01', 'a\x02'], ['a\ufffd', '(2) a\ufffd']],
])('two names that differ only by %s stay two', async (_, names, expected) => {
  const { entries } = await openZip(zipNamed(names.map((name) => inFolder(Buffer.from(name)))), 'a.zip');
  expect(entries.map(({ segments }) => segments[0])).toEqual(expected);
});

test('folders whose names differ in any bytes never become one', async () => {
  const names = fc.uniqueArray(fc.uint8Array({ min: 0x80, minLength: 1, maxLength: 4 }), {
    minLength: 2,
    maxLength: 6,
    selector: String,
  });
  await fc.assert(
    fc.asyncProperty(names, async (names) => {
      const { entries } = await openZip(zipNamed(names.map((name) => inFolder(Buffer.from(name)))), 'a.zip');
      expect(new Set(entries.map(({ segments }) => segments[0])).size).toBe(names.length);
    }),
    { numRuns: 60 },
  );
});
