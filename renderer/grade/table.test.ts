import { expect, test } from 'vitest';
import { graded, lab } from '../../main/grading/testing/classes';
import { type Filter, namesakeDetails, rowsOf, shortSections, type Sort } from './table';

const CLASS = {
  'zoë_6_6_a.py': lab('fail:game2d'),
  'team10_LATE_3_3_a.py': lab(),
  'team9_2_2_a.py': lab('missing:game2d missing:count'),
  'ada_1_1_a.pdf': 'x',
};

async function names(filter: Partial<Filter>, sort: Partial<Sort> = {}, hidden = false) {
  const { students } = await graded(CLASS);
  const rows = rowsOf(
    students,
    { group: 'all', search: '', ...filter },
    { by: 'name', descending: false, ...sort },
    hidden,
  );
  return rows.map(({ name }) => name);
}

test.each<[Partial<Filter>, Partial<Sort>, string[]]>([
  [{}, {}, ['ada', 'team9', 'team10', 'zoë']],
  [{}, { by: 'score', descending: true }, ['team10', 'zoë', 'team9', 'ada']],
  [{}, { by: 'check:game2d' }, ['zoë', 'team9', 'team10', 'ada']],
  [{}, { by: 'notes' }, ['ada', 'team10', 'team9', 'zoë']],
  [{ group: 'look' }, {}, ['ada']],
  [{ search: 'ZOE' }, {}, ['zoë']],
  [{ mistake: 'wraps-around' }, {}, ['zoë']],
])('rows for %j by %j', async (filter, sort, expected) => {
  expect(await names(filter, sort)).toEqual(expected);
});

test('with names hidden, no search or order gives one away', async () => {
  expect(await names({ search: 'ada' }, {}, true)).toEqual([]);
  expect(await names({}, {}, true)).not.toEqual(await names({}));
});

test.each([
  [
    ['CS 5 Lab Section 01', '', 'CS 5 Lab Section 02', 'CS 5 Lab Section 01'],
    ['01', '02'],
  ],
  [
    ['FA26-CS5-11', 'FA26-CS5-12'],
    ['11', '12'],
  ],
  [
    ['Lab A', 'Lab A and Lab B'],
    ['A', 'A and Lab B'],
  ],
  [
    ['Monday', 'Monday evening'],
    ['Monday', 'Monday evening'],
  ],
  [[''], []],
])('sections %j are told apart as %j', (sections, short) => {
  expect([...shortSections(sections).values()]).toEqual(short);
});

test('students with one name are told apart, unless names are hidden', async () => {
  const { students } = await graded({ 'lee_1_1_a.py': lab(), 'lee_2_2_a.py': lab(), 'bo_3_3_a.py': lab() });
  const withoutIds = students.map((student) => ({ ...student, userId: '' }));
  expect([...namesakeDetails(students, false).values()]).toEqual(['ID 1', 'ID 2']);
  expect([...namesakeDetails(withoutIds, false).values()]).toEqual(['lee_1_1_a.py', 'lee_2_2_a.py']);
  expect(namesakeDetails(students, true).size).toBe(0);
});
