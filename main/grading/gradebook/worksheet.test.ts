import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/input-error';
import { parseStored } from '../../storage/format';
import { emptyFolder } from '../../storage/testing/data-folder';
import { kindOfFile } from '../../system/file-kind';
import type { ClassRecord } from '../class-record';
import { fittingOutputsOf } from '../export/destination';
import { exportClass } from '../export/export-class';
import { sha256 } from '../file-store';
import { noticesFor } from '../notices';
import { CLASS } from '../saved/formats';
import { studentsOf } from '../students';
import { DEFAULT_RUBRIC, type Files, graded, lab, saved } from '../testing/classes';
import { classOf } from '../testing/marking';
import { HEADINGS, worksheetOf } from '../testing/worksheets';
import { parseGradebook } from './parse-gradebook';

const ZIP = {
  'Ada Alpha_71_assignsubmission_file/hw3pr1.py': lab(),
  'Bo Béta_72_assignsubmission_file/hw3pr1.py': lab('fail:game1d'),
};
const ENGLISH = [
  HEADINGS.en,
  'Participant 71|Ada Alpha|a@example.org|Submitted for grading||35.00|Yes|Friday, 5 March 2027, 11:59 PM|-|',
  'Participant 72|Bo Béta|b@example.org|Submitted for grading - 2 mins late||35.00|Yes|Saturday, 6 March 2027, 12:01 AM|-|',
  'Participant 73|Cy Gamma|c@example.org|No submission - Graded|7.00|35.00|Yes|-|Monday, 8 March 2027, 9:00 AM|- See me',
];
const GERMAN = [
  HEADINGS.de,
  'Teilnehmer/in71|Ada Alpha|a@example.org|Zur Bewertung abgegeben||35,00|Ja|Freitag, 5. März 2027, 23:59|-|',
  'Teilnehmer/in72|Bo Béta|b@example.org|Zur Bewertung abgegeben - 2 Minuten später||35,00|Ja|Samstag, 6. März 2027, 00:01|-|',
  'Teilnehmer/in73|Cy Gamma|c@example.org|Keine Abgabe - Bewertet|7,00|35,00|Ja|-|Montag, 8. März 2027, 09:00|- See me',
];
const JAPANESE = [
  HEADINGS.ja,
  '参加者71|山田 太郎|a@example.org|評定のために提出済み||35.00|Yes|2027年 03月 5日(金曜日) 23:59|-|',
  '参加者72|田中 花子|b@example.org|評定のために提出済み - 2 分 遅く||35.00|Yes|2027年 03月 6日(土曜日) 00:01|-|',
  '参加者73|佐藤 一郎|c@example.org|提出なし|7.00|35.00|Yes|-|2027年 03月 8日(月曜日) 09:00|- See me',
];
/** A site may reword every heading. */
const reworded = ([headings, ...rows]: string[]) => [headings.replace(/[^|]+/g, (word) => `x${word}x`), ...rows];
const changed = (lines: string[], from: string | RegExp, to: string) => lines.map((line) => line.replace(from, to));
const RUBRIC = { ...DEFAULT_RUBRIC, latePenalty: { unit: 'percent' as const, amount: 5 } };

async function filled(
  sheet: string[] | Uint8Array,
  {
    files = ZIP,
    due = '2027-03-05',
    marks = {},
  }: { files?: Files; due?: string | null; marks?: ClassRecord['marks'] } = {},
) {
  const gradebook = await parseGradebook(Array.isArray(sheet) ? Buffer.from(worksheetOf(sheet)) : sheet, 'w.csv');
  const base = await graded(files, { gradebook, rubric: RUBRIC, marks });
  const course = { ...base.course, due: due ?? undefined };
  const students = studentsOf(course, base.record, base.findings);
  const out = emptyFolder();
  await exportClass({ ...base, course, students }, out, fittingOutputsOf(course, base.record));
  const [headings, ...rows]: string[][] = parse(readFileSync(join(out, 'moodle-worksheet.csv')), { bom: true });
  const { gradeAt } = gradebook.worksheet!;
  const notices = noticesFor(course, base.record, students);
  return { out, students, headings, rows, grades: rows.map((row) => row[gradeAt]), notices };
}

test.each<[string, string[], Uint8Array, string[]]>([
  ['in English', ENGLISH, Buffer.from(`\ufeff${worksheetOf(ENGLISH)}`), ['35', '28.5', '7.00']],
  ['in German', GERMAN, Buffer.from(worksheetOf(GERMAN)), ['35', '28,5', '7,00']],
  ['in Japanese', JAPANESE, Buffer.from(worksheetOf(JAPANESE)), ['35', '28.5', '7.00']],
  [
    'with headings of a site’s own',
    reworded(GERMAN),
    Buffer.from(worksheetOf(reworded(GERMAN))),
    ['35', '28,5', '7,00'],
  ],
  [
    'from a German Excel',
    GERMAN,
    Buffer.from(`sep=;\r\n${worksheetOf(GERMAN, ';')}`, 'latin1'),
    ['35', '28,5', '7,00'],
  ],
  ['from a Japanese Excel', JAPANESE, iconv.encode(worksheetOf(JAPANESE), 'cp932'), ['35', '28.5', '7.00']],
  ['as Unicode text', ENGLISH, Buffer.from(`\ufeff${worksheetOf(ENGLISH, '\t')}`, 'utf16le'), ['35', '28.5', '7.00']],
])('a worksheet %s comes back with only its grades and comments changed', async (_, lines, bytes, expected) => {
  expect(await kindOfFile(saved('w.csv', bytes))).toBe('gradebook');
  const { headings, rows, grades, students } = await filled(bytes);
  const given = lines.map((line) => line.split('|'));
  const rest = (row: string[]) => row.filter((_, at) => at !== 4 && at !== 9);
  expect([headings, ...rows].map(rest)).toEqual(given.map(rest));
  expect([headings, grades, rows[2]]).toEqual([given[0], expected, given[3]]);
  expect(rows[1][9]).toContain('Score: 28.5 out of 35 (30 earned, less 1.5 for handing in late)');
  expect(students.flatMap(({ concerns }) => concerns)).toEqual([]);
});

test('a Moodle class is exported for Moodle, and says that extra credit stops at the maximum', async () => {
  const { out, rows, notices } = await filled(ENGLISH);
  expect(readdirSync(out).sort()).toEqual(['feedback.zip', 'moodle-worksheet.csv', 'results.csv', 'results.json']);
  expect(notices).toEqual([expect.stringContaining('holds 1 student to 35')]);
  expect(rows[0][9]).toMatch(/Score: 40 out of 35[^]*no grade above 35/);
  expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))).toMatchObject([
    { student: 'Ada Alpha', userId: '71', score: 40, late: false },
    { student: 'Bo Béta', userId: '72', score: 28.5, late: true },
    { student: 'Cy Gamma', userId: '73', status: 'not handed in' },
  ]);
});

test('another maximum, a grade that is replaced and a missing column for comments are told', async () => {
  const sheet = changed(changed(ENGLISH, '35.00', '100.00'), /\|[^|]*$/, '');
  const { grades, notices, rows } = await filled(sheet, { marks: { 'moodle:73': { score: 0 } } });
  expect([grades, rows[0].length]).toEqual([['40', '28.5', '0'], 9]);
  expect(notices.join()).toMatch(/out of 100, but the rubric is out of 35.*another grade for 1 student.*no column for/);
});

test('a comment is text in Moodle’s page, goes below the teacher’s own there, and replaces an earlier export’s', async () => {
  const marks = { 'moodle:73': { score: 1, comment: 'Use <b> & i<n\n=1+1' } };
  const [, , cy] = (await filled(ENGLISH, { marks })).rows;
  expect(cy[9]).toMatch(
    /^- See me\n<pre[^>]*>Feedback on [^]*Use &lt;b&gt; &amp; i&lt;n\n<wbr> +=1\+1\n\nEnd of the feedback\.<\/pre>$/,
  );
  for (const downloaded of [cy[9], cy[9].replace(/<[^>]*>/g, '')]) {
    const { rows } = await filled(changed(ENGLISH, '- See me', `${downloaded}Soon!`), { marks });
    expect(rows[2][9]).toBe(cy[9].replace('See me\n', 'See me\nSoon!\n'));
  }
});

test('a comment on a line is in the worksheet, and its deduction is in the grade', async () => {
  const notes = [{ id: 'n', text: 'Name this better.', line: 2, deduction: 7, hash: sha256(lab()) }];
  const { grades, rows } = await filled(GERMAN, { marks: { 'moodle:71': { notes } } });
  expect([grades[0], rows[0][9]]).toEqual(['33', expect.stringContaining('Line 2: Name this better. (-7)')]);
});

test.each(['moodle', 'canvas'])('a class that was saved with its list from %s in version 2 opens whole', (site) => {
  const text = readFileSync(new URL(`../samples/class-from-${site}-v2.json`, import.meta.url), 'utf8');
  expect(parseStored(CLASS, text)).toEqual({ kind: 'whole', value: JSON.parse(text).data });
});

describe('lateness', () => {
  const EXTENDED = ' - Extension granted until: Monday, 8 March 2027, 9:00 AM';
  test.each<[string, string[], string | null, boolean, RegExp]>([
    ['is Moodle’s word where the course has no due date', ENGLISH, null, true, /^$/],
    ['is Moodle’s word in any language', reworded(GERMAN), null, true, /^$/],
    ['follows a later due date, with a note', ENGLISH, '2027-03-06T00:01', false, /Moodle says “2 mins late”/],
    [
      'follows the due date where Moodle has none',
      changed(ENGLISH, ' - 2 mins late', ''),
      '2027-03-05',
      true,
      /does not call it late/,
    ],
    ['allows for an extension', changed(ENGLISH, ' - 2 mins late', EXTENDED), '2027-03-05', false, /^$/],
    [
      'is not guessed from an unclear date',
      changed(changed(ENGLISH, ' - 2 mins late', ''), /Saturday.*AM/, '06/03/2027 0:01'),
      '2027-03-05',
      false,
      /“06\/03\/2027 0:01” cannot be read for certain/,
    ],
    [
      'is not guessed from an unclear extension',
      changed(ENGLISH, ' - 2 mins late', ' - Until 03/08/2027 9:00'),
      '2027-03-05',
      false,
      /“Until 03\/08\/2027 9:00” cannot be read/,
    ],
    [
      'is not known from a worksheet that is older than the zip',
      changed(ENGLISH, /Saturday.*AM/, '-'),
      '2027-03-05',
      false,
      /older than the zip/,
    ],
  ])('%s', async (_, sheet, due, late, concern) => {
    const [, bo] = (await filled(sheet, { due })).students;
    expect([bo.late, bo.score]).toEqual([late, late ? 28.5 : 30]);
    expect(bo.concerns.join()).toMatch(concern);
  });
});

test('a draft, and work that the zip lacks, are to be looked at', async () => {
  const sheet = changed(GERMAN, 'org|Zur Bewertung abgegeben|', 'org|Entwurf (nicht abgegeben)|');
  const { students } = await filled(sheet, { files: Object.fromEntries(Object.entries(ZIP).slice(0, 1)) });
  expect(students.map(({ concerns }) => concerns.join())).toEqual([
    'Moodle’s status for it is “Entwurf (nicht abgegeben)”.',
    expect.stringContaining('the zip has none'),
    '',
  ]);
});

test('the worksheet of another assignment gets no grade, although the names are the same', async () => {
  const { grades, notices } = await filled(changed(ENGLISH, 'Participant 7', 'Participant 9'));
  expect(grades).toEqual(['', '', '7.00']);
  expect(notices[0]).toContain('leaves out 2 submissions');
});

test('files from a stick are found in the worksheet by name or address', async () => {
  expect((await filled(ENGLISH, { files: { 'ada_alpha.py': lab(), 'c.py': lab('fail:count') } })).grades).toEqual([
    '35',
    '',
    '35',
  ]);
});

describe.each([
  ['English', ENGLISH, 'Participant', 'Group', '28.5'],
  ['German', GERMAN, 'Teilnehmer/in', 'Gruppe', '28,5'],
  ['words of a site’s own', reworded(GERMAN), 'Teilnehmer/in', 'xTeamx', '28,5'],
])('in %s', (_, lines, participant, groupHeading, lateGrade) => {
  const withGroups = (sheet: string[], groups: string[]) =>
    sheet.map((line, at) =>
      line
        .split('|')
        .toSpliced(-6, 0, [groupHeading, ...groups][at])
        .join('|'),
    );
  const anonymous = lines.map((line) => line.split('|').toSpliced(1, 2).join('|'));
  const word = participant.replace('/', '');

  test('anonymous marking goes by the numbers', async () => {
    const files = Object.fromEntries(Object.entries(ZIP).map(([path, text]) => [path.replace(/^[^_]+/, word), text]));
    const { grades, students } = await filled(anonymous, { files });
    expect(grades.slice(0, 2)).toEqual(['35', lateGrade]);
    expect(students.map(({ name, anonymous }) => [name.replace(' ', ''), anonymous])).toEqual(
      [71, 72, 73].map((id) => [participant + id, true]),
    );
    expect((await graded(files)).students.map(({ name }) => name)).toEqual([`${word} 71`, `${word} 72`]);
  });

  test.each([
    ['named', lines],
    ['anonymous', anonymous],
  ])('each %s member gets the group’s grade, and a group’s number is nobody’s own', async (_, sheet) => {
    const partner = sheet[1].replace('71', '74').replace('Ada Alpha', 'Di Delta');
    const grouped = withGroups([...sheet, partner], ['Lab_1: A', 'Default group', 'Lab 3', 'Lab_1: A']);
    const files = {
      'Lab 1 A_73_assignsubmission_file/hw3pr1.py': lab(),
      'Default group_assignsubmission_file/hw3pr1.py': lab('fail:game1d'),
      'Other section_72_assignsubmission_file/hw3pr1.py': lab('fail:*'),
    };
    const { grades, rows, students, out } = await filled(grouped, { files });
    expect(grades.map((grade) => grade.replace(/[.,]00/, ''))).toEqual(['35', lateGrade, '7', '35']);
    expect(rows[3].at(-1)).toBe(rows[0].at(-1));
    expect(students.filter(({ assessment }) => assessment.kind === 'absent')).toMatchObject([{ userId: '73' }]);
    expect(Object.keys(unzipSync(readFileSync(join(out, 'feedback.zip')))).sort()).toEqual(Object.keys(files).sort());
  });

  test('before Moodle 4.1, each member has a copy of the group’s work', async () => {
    const files = Object.fromEntries(Object.entries(ZIP).map(([path, text]) => [`Red-${path}`, text]));
    expect((await filled(withGroups(lines, ['Red', 'Red', 'Blue']), { files })).grades.slice(0, 2)).toEqual([
      '35',
      lateGrade,
    ]);
  });
});

test.each<[string[], RegExp]>([
  [changed(GERMAN, '35,00', 'gut\nschlecht').map((line) => line.replace('7,00', 'gut')), /graded on a scale/],
  [[...ENGLISH, ENGLISH[1].replace('Ada', 'Eve')], /line 5: “Participant 71” is on line 2 too/],
  [changed(ENGLISH, /(\|[^|]*){3}$/, ''), /no column “Last modified \(grade\)”/],
  [changed(ENGLISH, '7.00|35.00', '7.00|n/a'), /line 4: the maximum grade “n\/a”/],
  [ENGLISH.slice(0, 1), /lists no students/],
  [['First name|Last name|ID number|Email address|Course total', 'Ada|Alpha|1|a@example.org|9'], /Submissions page/],
])('a bad worksheet is refused with its cause (%#)', async (lines, message) => {
  await expect(parseGradebook(Buffer.from(worksheetOf(lines)), 'w.csv')).rejects.toThrow(message);
});

test('a spoilt worksheet is read or refused, and never crashes the reader', async () => {
  const text = worksheetOf(GERMAN);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(text.length),
      fc.nat(40),
      fc.stringMatching(/^[",;\n a1-]{0,6}$/),
      async (at, cut, insert) => {
        try {
          const { worksheet } = await parseGradebook(
            Buffer.from(text.slice(0, at) + insert + text.slice(at + cut)),
            'w',
          );
          for (const row of worksheet!.rows) expect(row).toHaveLength(worksheet!.headings.length);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    ),
    { numRuns: 200 },
  );
});

test('the comment has the lines that a fix changed, as text', async () => {
  const gradebook = await parseGradebook(Buffer.from(worksheetOf(ENGLISH)), 'w.csv');
  const { saved, fix } = await classOf(ZIP, { gradebook });
  await fix('Bo Béta', lab('i < x & y'), 2);
  const out = emptyFolder();
  await saved.exportTo(out);
  const [, bo] = parse<Record<string, string>>(readFileSync(join(out, 'moodle-worksheet.csv')), {
    bom: true,
    columns: true,
  });
  // The tag keeps a spreadsheet from taking a line for a formula.
  expect(bo['Feedback comments']).toContain('    Line 1:\n<wbr>    - # fail:game1d\n<wbr>    + # i &lt; x &amp; y\n');
});
