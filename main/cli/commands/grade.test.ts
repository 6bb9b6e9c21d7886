import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EVERY_OUTPUT_NAME, OUTPUT_NAMES } from '../../../shared/grading/outputs';
import { judged, sample, statusesOf } from '../../checks/testing/solutions';
import { DEFAULT_COURSE } from '../../course/default-course';
import { stampOf } from '../../grading/stamp';
import { FileStore, sha256 } from '../../grading/file-store';
import { WORK_FOLDER } from '../../grading/grade-to-folder';
import { lab, pretendCheck, saved, savedFolder, savedZip } from '../../grading/testing/classes';
import { HEADINGS, worksheetOf } from '../../grading/testing/worksheets';
import { emptyFolder } from '../../storage/testing/data-folder';
import { bundled } from '../../system/bundle';
import { needsElectron } from '../testing/needs-electron';
import { lightsOn } from '../testing/run-command';

const samplePath = (name: string) => join(import.meta.dirname, '../../grading/samples', name);

test('grades a Canvas zip with no display, by a rubric and a gradebook', async () => {
  const out = join(emptyFolder(), 'grades');
  const zip = savedZip({
    'alphaada_1011_901_hw3pr1.py': sample('windows-1252.py'),
    'bétabo_LATE_1012_902_hw3pr1-1.py': sample('endless-loop.py'),
    'deltadi_1014_903_hw3pr1.docx': 'x',
  });
  const settings = ['--rubric', samplePath('rubric-v1.json'), '--gradebook', samplePath('gradebook.csv')];
  const { status, stdout } = lightsOn(['grade', zip, '--out', out, ...settings]);

  expect(status).toBe(0);
  expect(stdout).toMatch(/^Graded 2 of 4 students\.[^]*hw3pr1.docx: It is a Word[^]*Not handed in:\n {2}Gamma, Cy/);
  expect(readdirSync(out).sort()).toEqual(OUTPUT_NAMES);
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8').split('\r\n')).toEqual([
    'Student,ID,Section,hw3pr1: Lights On (5002)',
    '"Alpha, Ada",1011,Lab A,35',
    '"Béta, Bo",1012,Lab A,27',
    '',
  ]);
  // The file with its feedback is still the same program.
  const feedback = unzipSync(readFileSync(join(out, 'feedback.zip')));
  expect(statusesOf(await judged(feedback['alphaada_1011_901_hw3pr1.py']))).toBe('pppppp--');
});

test('carries on from what a killed run saved, and does not grade its own output', async () => {
  // The real checks would give this file nothing, so a full score shows that the saved report was used.
  const folder = savedFolder({ 'ada.py': lab(), 'grades/results.csv': 'old' });
  const out = join(folder, 'grades');
  const program = { key: sha256(lab()), hash: sha256(lab()) };
  await new FileStore(join(out, WORK_FOLDER)).saveReport(
    program,
    stampOf(DEFAULT_COURSE),
    await pretendCheck(Buffer.from(lab())),
  );
  expect(lightsOn(['grade', folder, '--out', out, '--assignment', 'Lab 3']).stdout).toMatch(/^Graded 1 of 1 student\./);
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8')).toBe('Student,ID,Section,Lab 3\r\nada,,,40\r\n');
});

test('a file imports its own student’s other files, and nobody else’s', () => {
  const [main, tools] = ['hw3pr1.py', 'mytools.py'].map((name) => sample(`habits/two-files/${name}`));
  const out = emptyFolder();
  const zip = savedZip({
    'ada_1_11_hw3pr1.py': main,
    'ada_1_12_mytools-1.py': tools,
    'bo_2_21_hw3pr1.py': main,
    'cy_3_31_hw3pr1.py': main,
    'cy_3_32_mytools.py': 'def allOnes(L):\n    return 0 not in L\n',
    'di_4_41_hw3pr1.py': sample('habits/mutate-right-typed.py'),
  });
  const { stdout } = lightsOn(['grade', zip, '--out', out]);
  expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))).toMatchObject([
    { score: 25, concerns: [], notGraded: [{ reason: 'The file that was checked imports it.' }] },
    { score: 5, concerns: expect.arrayContaining([expect.stringMatching(/import on line 4 failed/)]) },
    { score: 20, concerns: [] },
    { score: 25, outOf: 35, lab: 'mutate', concerns: [expect.stringMatching(/follows the mutate lab/)] },
  ]);
  expect(stdout).toMatch(/To look at:\n {2}bo: The import/);
});

test('fills in Moodle’s worksheet, and never writes over it', async () => {
  const out = emptyFolder();
  const program = { key: sha256(lab()), hash: sha256(lab()) };
  const report = await pretendCheck(Buffer.from(lab()));
  await new FileStore(join(out, WORK_FOLDER)).saveReport(program, stampOf(DEFAULT_COURSE), report);
  const row = 'Teilnehmer/in7|Ada||Abgegeben - 2 Tage später||35,00|Ja|Freitag, 5. März 2027, 14:30|-|';
  const zip = savedZip({ 'Ada_7_assignsubmission_file/hw3pr1.py': lab() });
  const grade = (worksheet: string) => lightsOn(['grade', zip, '--out', out, '--gradebook', worksheet]);

  expect(grade(saved('w.csv', worksheetOf([HEADINGS.de, row]))).stdout).toContain('holds 1 student to 35');
  expect(readdirSync(out).sort()).toEqual([...EVERY_OUTPUT_NAME].sort());
  const written = join(out, 'moodle-worksheet.csv');
  expect(readFileSync(written, 'utf8')).toContain('2 Tage später,35,"35,00",Ja');
  expect(grade(written)).toMatchObject({ status: 1, stderr: expect.stringContaining('would be overwritten') });
});

test('a refused zip leaves nothing behind', () => {
  const folder = emptyFolder();
  const { status, stdout, stderr } = lightsOn([
    'grade',
    savedZip({ 'a.py': lab(), '../b.py': lab() }),
    '--out',
    join(folder, 'out'),
  ]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('submissions.zip holds a path that leaves its folder: ../b.py');
  expect(readdirSync(folder)).toEqual([]);
});

test('the administrator can switch it off', () => {
  vi.stubEnv('LIGHTS_ON_POLICY', saved('policy.json', '{"teacherTools": false}'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const out = join(emptyFolder(), 'out');
  const { status, stderr } = lightsOn(['grade', savedZip({ 'a.py': lab() }), '--out', out]);
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toContain('Teacher tools are switched off');
});

test('--out is required', () => {
  expect(lightsOn(['grade', 'class.zip']).status).toBe(2);
  expect(lightsOn(['grade', '--help']).stdout).toContain('--out <DIR>');
});

test('a run has its folder to itself, and after kill -9 of its launcher the next one has it', async () => {
  needsElectron();
  const out = join(emptyFolder(), 'out');
  // Enough endless files that an Electron left running would still own the folder at the end of this test.
  const endless = Array.from({ length: 200 }, (_, n) => [`s${n}.py`, `${sample('endless-loop.py')}\n# ${n}`]);
  const args = [bundled('cli.cjs'), 'grade', savedZip(Object.fromEntries(endless)), '--out', out];
  const launcher = spawn(process.execPath, args, { stdio: 'ignore' });
  onTestFinished(() => void launcher.kill());
  await vi.waitFor(() => expect(readdirSync(out)).toContain(WORK_FOLDER), 60_000);

  const gradeOne = () => lightsOn(['grade', savedZip({ 'ada.py': lab() }), '--out', out]);
  expect(gradeOne()).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use by another run') });
  launcher.kill('SIGKILL');
  expect(gradeOne()).toMatchObject({ status: 0 });
  expect(readdirSync(out).sort()).toEqual(OUTPUT_NAMES);
});
