import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DEFAULT_FILE } from '../../course/file/format';
import { emptyFolder } from '../../storage/testing/data-folder';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { lab, pretendCheck, savedFolder, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { HEADINGS, worksheetOf } from '../testing/worksheets';
import { withAttemptChosen } from './attempt-views';

const FIRST = { 'ada_11_101_a.py': lab('a'), 'bo_12_102_a.py': lab('b fail:count'), 'cy_13_103_a.py': lab('c') };
const { 'bo_12_102_a.py': _, ...WITHOUT_BO } = FIRST;
const MENDED = { ...WITHOUT_BO, 'bo_12_201_a.py': lab('b mended') };
const SECTION_B = { 'di_21_104_a.py': lab('d'), 'ed_22_105_a.py': lab('e'), 'flo_23_106_a.py': lab('f') };

const gradebookOf = (...ids: number[]) =>
  parseGradebook(Buffer.from(['Student,ID,Section', ...ids.map((id) => `S${id},${id},`)].join('\n')), 'g.csv');

async function deskWith(source: string, file = DEFAULT_FILE) {
  const machine = emptyFolder();
  const desk = await deskIn(emptyFolder(), pretendCheck, { file, machine });
  expect(await desk.library.drops.grade(source)).toEqual([]);
  const open = () => desk.library.view.open!;
  expect(open().proposal).toBeUndefined();
  await vi.waitFor(() => expect(open().checking.kind).toBe('done'), 30_000);
  return { ...desk, open, machine, suggestion: () => open().proposal!.alternative };
}

test('the same students’ next homework changes nothing unasked, and is suggested as another class', async () => {
  const { library, open, suggestion, answer, scoresBecome, machine } = await deskWith(savedZip(FIRST));
  const { id } = open();
  const next = { 'ada_11_301_a.py': lab('fail:*'), 'bo_12_302_a.py': lab('y'), 'cy_13_303_a.py': lab('z') };
  await library.drops.grade(savedZip(next));
  expect(suggestion()).toMatchObject({ isLikelier: true, reason: expect.stringContaining('another assignment') });
  expect(open().proposal!.students.map(({ from, to }) => `${from} ${to}`)).toEqual([
    '40 unchecked',
    '35 unchecked',
    '40 unchecked',
  ]);
  await answer('alternative');
  await scoresBecome([0, 40, 40]);
  expect(readdirSync(join(machine, 'incoming'))).toEqual([]);

  // Last week's late mend finds last week's class, though the other is open.
  await library.drops.grade(savedZip(MENDED));
  expect([open().id, suggestion()!.isLikelier]).toEqual([id, false]);
  await answer('cancel');
  await scoresBecome([40, 35, 40]);
});

test('a resubmission shows its score from and to, and each attempt can be read and chosen', async () => {
  const { library, open, drop, answer, scoresBecome } = await deskWith(savedZip(FIRST));
  await drop(savedZip(MENDED));
  await scoresBecome([40, 40, 40]);
  expect(open().students[1].concerns).toEqual([expect.stringContaining('went from 35 to 40')]);

  const saved = library.current!;
  const attempts = await saved.attemptsOf('canvas:12');
  expect(attempts).toMatchObject([
    { score: 35, counts: false, files: [{ source: FIRST['bo_12_102_a.py'] }] },
    { score: 40, counts: true, files: [{ source: MENDED['bo_12_201_a.py'] }] },
  ]);
  await saved.propose({ what: 'Choose', change: (record) => withAttemptChosen(record, 'canvas:12', attempts[0].id) });
  expect(open().proposal!.students).toMatchObject([{ name: 'bo', from: 40, to: 35 }]);
  await answer('apply');
  expect((await saved.workOf('canvas:12')).source).toBe(FIRST['bo_12_102_a.py']);
  await saved.step('undo');
  await scoresBecome([40, 40, 40]);
  await saved.step('undo');
  await scoresBecome([40, 35, 40]);
  expect(open().undo).toBeUndefined();
});

test('an older zip rolls nothing back, and a second time says that it changes nothing', async () => {
  const { library, open, answer, scoresBecome } = await deskWith(savedZip(MENDED));
  await library.drops.grade(savedZip(FIRST));
  expect(open().proposal).toMatchObject({
    students: [{ name: 'bo', from: 40, to: 40 }],
    notes: [expect.stringContaining('older work')],
  });
  await answer('apply');
  await scoresBecome([40, 40, 40]);
  expect(await library.current!.attemptsOf('canvas:12')).toMatchObject([{ score: 'unchecked' }, { counts: true }]);
  for (const files of [FIRST, MENDED, WITHOUT_BO]) {
    expect(await library.drops.grade(savedZip(files))).toEqual([expect.stringContaining('changes nothing')]);
    expect(open().proposal).toBeUndefined();
  }
});

test('an older zip from Moodle, which has no upload numbers, is known by its files', async () => {
  const zip = (directions: string) =>
    savedZip({ 'Ada_1_assignsubmission_file/a.py': lab(directions), 'Bo_2_assignsubmission_file/a.py': lab('b') });
  const { drop, scoresBecome } = await deskWith(zip('fail:count'));
  await drop(zip('mended'));
  expect(await drop(zip('fail:count'))).toEqual([expect.stringContaining('The later work still counts')]);
  await scoresBecome([40, 40]);
});

test('the same file sent again late costs nothing, and another file does', async () => {
  const { drop, open, scoresBecome } = await deskWith(savedZip(FIRST), {
    ...DEFAULT_FILE,
    latePenalty: { amount: 50 },
  });
  await drop(savedZip({ 'ada_LATE_11_201_a-1.py': lab('a'), 'bo_LATE_12_202_a.py': lab('b mended') }));
  await scoresBecome([40, 20, 40]);
  await drop(savedZip({ 'bo_LATE_12_203_a-2.py': FIRST['bo_12_102_a.py'] }));
  await scoresBecome([40, 35, 40]);
  expect(open().students.map(({ late }) => late)).toEqual([false, false, false]);
});

test('the same file sent to Moodle again late costs nothing, whichever of zip and worksheet comes first', async () => {
  const zip = (bo: string) =>
    savedZip({ 'Ada_1_assignsubmission_file/a.py': lab('a'), 'Bo_2_assignsubmission_file/a.py': lab(bo) });
  const sheet = (day: string) => {
    const rows = ['1|Ada', '2|Bo'].map(
      (who) => `Participant ${who}||Submitted for grading||35.00|Yes|${day} March 2027, 9:00 AM|-|`,
    );
    return parseGradebook(Buffer.from(worksheetOf([HEADINGS.en, ...rows])), 'w.csv');
  };
  for (const isZipFirst of [true, false]) {
    const course = { ...DEFAULT_FILE, due: '2027-03-05', latePenalty: { amount: 50 } };
    const { library, drop, answer, scoresBecome } = await deskWith(zip('b'), course);
    await library.drops.offerGradebook(await sheet('Friday, 5'));
    if (isZipFirst) await drop(zip('mended'));
    await library.drops.offerGradebook(await sheet('Saturday, 6'));
    await answer('apply');
    if (!isZipFirst) await drop(zip('mended'));
    await scoresBecome([40, 20]);
  }
});

test('a second section is suggested as another class, though one gradebook lists both', async () => {
  const { library, open, drop, suggestion, answer } = await deskWith(savedZip(FIRST));
  await library.drops.offerGradebook(await gradebookOf(11, 12, 13, 21, 22, 23));
  await library.drops.grade(savedZip(SECTION_B));
  expect(suggestion()).toMatchObject({ isLikelier: true, reason: expect.stringContaining('another section') });
  await answer('apply');
  await drop(savedZip(MENDED));
  expect(open().students.flatMap(({ concerns }) => concerns.filter((text) => /nothing from/.test(text)))).toEqual([]);
});

test.each([
  ['unsigned', (n: number) => lab(`${n}`)],
  ['signed', (n: number) => `# Name: ${['Ada', 'Bo', 'Cy', 'Di'][n]}\n${lab()}`],
])('a second stick of %s files with the same names adds to the first', async (_, source) => {
  const stick = (n: number) => savedFolder({ 'hw3pr1.py': source(n), 'hw3pr1 (1).py': source(n + 1) }, 'NO NAME');
  const { library, open, suggestion, answer } = await deskWith(stick(0));
  await library.drops.grade(stick(2));
  expect(suggestion()!.isLikelier).toBe(false);
  await answer('apply');
  const sources = await Promise.all(open().students.map(({ key }) => library.current!.workOf(key)));
  expect(sources.map((work) => work.source).sort()).toEqual([0, 1, 2, 3].map(source));
  for (const n of [0, 2])
    expect(await library.drops.grade(stick(n))).toEqual([expect.stringContaining('changes nothing')]);
});

test('another section’s gradebook does not replace the class’s unasked, and can wait for its own zip', async () => {
  const { library, open, suggestion, answer, drop } = await deskWith(savedZip(FIRST));
  expect(await library.drops.offerGradebook(await gradebookOf(11, 12, 13))).toEqual(['The gradebook has been added.']);
  expect(await library.drops.offerGradebook(await gradebookOf(11, 12, 13))).toEqual([
    expect.stringContaining('nothing'),
  ]);
  await library.drops.offerGradebook(await gradebookOf(13, 21, 22, 23));
  expect(suggestion()).toMatchObject({ isLikelier: true, reason: expect.stringContaining('only 1 of the 3') });
  await answer('alternative');
  expect(open().gradebook!.students).toBe(3);
  await drop(savedZip(SECTION_B), 'alternative');
  expect(open()).toMatchObject({ title: 'Lights On 2', gradebook: { students: 4 } });
});

test('what is dropped together is asked about in turn, and a second click answers nothing', async () => {
  const { library, open, answer } = await deskWith(savedZip(FIRST));
  await library.drops.grade(savedZip(SECTION_B));
  await library.drops.offerGradebook(await gradebookOf(21, 22, 23));
  await library.drops.grade(savedZip(MENDED));
  const { id } = open().proposal!;
  await answer('alternative');
  await library.drops.answer(library.current!, 'apply', id);
  expect(open()).toMatchObject({ title: 'Lights On', proposal: { students: [{ name: 'bo' }] } });
  expect(library.classWith(library.view.classes[1].id).record.gradebook!.students).toHaveLength(3);
});

test('a rubric that wipes the late penalty shows that, even when nobody is late', async () => {
  const { library, open } = await deskWith(savedZip(FIRST), { ...DEFAULT_FILE, latePenalty: { amount: 10 } });
  await library.current!.propose({
    what: 'Another rubric',
    change: (record) => ({ ...record, rubric: { ...record.rubric, latePenalty: { unit: 'points', amount: 0 } } }),
  });
  expect(open().proposal).toMatchObject({
    settings: [{ about: 'Late penalty', from: '10%', to: 'none' }],
    students: [],
  });
  expect(open().rubric.latePenalty.amount).toBe(10);
});

test('the list of groups is shown as an addition, in which a partner joins the group', async () => {
  const { library, open } = await deskWith(savedZip({ 'owls_11_101_a.py': lab() }));
  await library.drops.offerGradebook(await gradebookOf(11, 12, 13));
  const groups = 'name,canvas_user_id,group_name\nS11,11,Owls\nS12,12,Owls';
  await library.drops.offerGradebook(await parseGradebook(Buffer.from(groups), 'groups.csv'));
  expect(open().proposal).toMatchObject({
    what: 'Add the groups to “Lights On”',
    students: [
      { name: 'S12', details: ['Now gets the score of their group.'] },
      { name: 'S13', details: ['No longer listed.'] },
    ],
  });
});

test('a worksheet with another maximum shows that, since grades are held to it', async () => {
  const { library, open } = await deskWith(savedZip({ 'Ada_1_assignsubmission_file/a.py': lab() }));
  for (const maximum of [100, 35]) {
    const row = `Participant 1|Ada||Submitted for grading||${maximum}.00|Yes|Friday, 5 March 2027, 9:00 AM|-|`;
    await library.drops.offerGradebook(await parseGradebook(Buffer.from(worksheetOf([HEADINGS.en, row])), 'w.csv'));
  }
  expect(open().proposal).toMatchObject({
    what: 'Replace the worksheet of “Lights On”',
    settings: [{ about: 'Maximum grade in Moodle', from: '100', to: '35' }],
  });
});

test('a second section is told that the first has another rubric, until they match', async () => {
  const { library, open, drop } = await deskWith(savedZip(FIRST));
  const penalise = () =>
    library.current!.change('Penalty', (record) => ({
      ...record,
      rubric: { ...record.rubric, latePenalty: { unit: 'percent', amount: 10 } },
    }));
  penalise();
  expect(open().notices).toEqual([]);
  await drop(savedZip(SECTION_B), 'alternative');
  expect(open().notices).toEqual([expect.stringMatching(/“Lights On”.*Late penalty: 10% there, none here/)]);
  penalise();
  expect(open().notices).toEqual([]);
});

test('a 0 for not handing in is set against the work that comes later', async () => {
  const { library, open, drop } = await deskWith(savedZip(WITHOUT_BO));
  await library.drops.offerGradebook(await gradebookOf(11, 12, 13));
  library.current!.change('Zero', (record) => ({ ...record, marks: { 'canvas:12': { score: 0 } } }));
  await drop(savedZip(FIRST));
  await vi.waitFor(() => expect(open().checking.kind).toBe('done'), 30_000);
  expect(open().students[1].concerns.join()).toContain('score of 0 still stands, but the work would now get 35.');
});
