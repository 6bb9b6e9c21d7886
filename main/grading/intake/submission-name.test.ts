import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { labelsOf, plainLabel } from './submission-name';

describe('course sites’ names', () => {
  test.each([
    ['doejane_123_4567_hw3pr1.py', 'canvas', 'doejane', '123', false, 'hw3pr1.py'],
    ['doejane_LATE_123_4567_hw3pr1-1.py', 'canvas', 'doejane', '123', true, 'hw3pr1-1.py'],
    ['doejane_late_123_4567_hw3pr1.py', 'canvas', 'doejane', '123', true, 'hw3pr1.py'],
    ['doe--jane-late_123_4567_hw3pr1.py', 'canvas', 'doe--jane', '123', true, 'hw3pr1.py'],
    ['doe--jane_123_4567_hw3pr1.py', 'canvas', 'doe--jane', '123', false, 'hw3pr1.py'],
    ['de_la_doe_123_4567_my_LATE_lab.py', 'canvas', 'de_la_doe', '123', false, 'my_LATE_lab.py'],
    ['late_123_4567_a.py', 'canvas', 'late', '123', false, 'a.py'],
    ['slate_LATE_123_4567_a.py', 'canvas', 'slate', '123', true, 'a.py'],
    ['20240001_123_4567_a.py', 'canvas', '20240001', '123', false, 'a.py'],
    ['team_2_LATE_123_4567_8_a.py', 'canvas', 'team_2', '123', true, '8_a.py'],
    ['学生甲_170000000000000123_4567_作业.py', 'canvas', '学生甲', '170000000000000123', false, '作业.py'],
    ['doejane_123_text.html', 'canvas', 'doejane', '123', false, 'text.html'],
    ['doejane_LATE_123_link.html', 'canvas', 'doejane', '123', true, 'link.html'],
    ['anon_aB3xZ_4567_hw3pr1.py', 'anonymous', 'anon_aB3xZ', 'aB3xZ', false, 'hw3pr1.py'],
    ['LATE_anon_12345_4567_hw3pr1.py', 'anonymous', 'anon_12345', '12345', true, 'hw3pr1.py'],
    ['anon_aB3xZ_link.html', 'anonymous', 'anon_aB3xZ', 'aB3xZ', false, 'link.html'],
    ['Jane Doe_77_assignsubmission_file_', 'moodle', 'Jane Doe', '77', false, ''],
    ['Jane Doe_77_assignsubmission_file', 'moodle', 'Jane Doe', '77', false, ''],
    ['Jane Doe_77_assignsubmission_file_hw_3_1_a.py', 'moodle', 'Jane Doe', '77', false, 'hw_3_1_a.py'],
  ])('%s', (text, origin, name, id, late, file) => {
    expect(labelsOf(text)).toMatchObject([{ origin, name, id, late, file }]);
  });

  test.each(['hw3pr1.py', 'ada_123.py', 'ada_123_hw3pr1.py', '123_456_a.py', ''])('%j is nobody’s', (text) => {
    expect(labelsOf(text)).toEqual([]);
  });

  test('whatever Canvas would name a file is among its readings', () => {
    const word = fc.stringMatching(/^[a-z0-9_éжש名]{1,12}$/u).filter((name) => !/^anon|_late$/.test(name));
    const id = fc.integer({ min: 1 }).map(String);
    fc.assert(
      fc.property(
        word,
        fc.boolean(),
        id,
        id,
        fc.stringMatching(/^[\w .()-]{1,12}$/),
        (name, late, user, upload, stem) => {
          const readings = labelsOf(`${name}_${late ? 'LATE_' : ''}${user}_${upload}_${stem}.py`);
          expect(readings).toContainEqual({
            origin: 'canvas',
            name,
            id: user,
            late,
            attachmentId: upload,
            file: `${stem}.py`,
          });
        },
      ),
      { numRuns: 1000 },
    );
  });

  test('no text makes the readers throw or hang', () => {
    const piece = fc.oneof(
      fc.constantFrom('_', '1', '_LATE', 'anon_', '_assignsubmission_file', '.', '\n'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(piece), fc.integer({ min: 1, max: 40 }), (pieces, times) => {
        const text = pieces.join('').repeat(times).slice(0, 2000);
        for (const { id } of labelsOf(text)) expect(text).toContain(id ? `_${id}_` : '_assignsubmission');
        expect(plainLabel(text, false, 'hw3pr1.py').origin).toBe('plain');
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ['ada.py', 'ada', false],
  ['ada_hw3pr1.py', 'ada', false],
  ['hw3pr1-Ada Example.py.txt', 'Ada Example', false],
  ['ada_LATE_hw3pr1.py', 'ada', true],
  ['ada.example.py', 'ada.example', false],
  ['ada.test.py', 'ada.test', false],
  ['hw3pr1-2.py', 'hw3pr1-2', false],
  ['hw3pr1_20240001.py', '20240001', false],
])('a person’s own name for a file: %s', (text, name, late) => {
  expect(plainLabel(text, false, 'hw3pr1.py')).toMatchObject({ name, late });
});
