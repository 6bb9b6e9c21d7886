import { expect, test } from 'vitest';
import type { RunEvent } from '../../../shared/python/events';
import { emptyFolder } from '../../storage/testing/data-folder';
import { withGradebook } from '../class-record';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { madeUpClass } from '../likeness/testing/made-up-class';
import { lab, pretendCheck, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { NameHider } from './name-hider';

const GRADEBOOK = `Student,ID,SIS Login ID,Section,Lights On (5002)
"Quibble, Zephyrine",48151,zq77,Lab A,
"Vortigern, Xanthe",62342,xvort,Lab A,
"Power, Max",31415,mp9x,Lab A,
"Yarrowby, Ulrika",27182,uy12,Lab B,
`;
const PLANTED =
  /quibble|zephyr|vortig|xanthe|yarrowby|ulrika|ossian|fenwick|Max|Power|zizi|zq77|xvort|mp9x|uy12|48151|62342|31415|27182|@/i;
const SAID = 'Zephyrine, Xanthe Vortigern, ulrika (uy12, 27182), zq77@uni.example';

const SOURCE = `${madeUpClass(50, 2, 1)[0].source.replace('# Name:', '# Name: Zizi')}
import zephyrine_tools
def quibblesGame():
    print("${SAID}")
`;

/** A class with names in every place that can hold one. */
async function plantedClass() {
  const desk = await deskIn(emptyFolder(), async (bytes) => {
    const report = await pretendCheck(bytes);
    const replay = { call: 'quibblesGame()', python2: false, bindings: { quibblesGame: 0 } };
    const allOnes = { status: 'fail' as const, message: `It printed ${SAID}.`, replay };
    return { ...report, checks: { ...report.checks, allOnes }, notes: [SAID], concerns: [SAID], games: [replay.call] };
  });
  const { library } = desk;
  await library.drops.grade(
    savedZip({
      'quibblezephyrine_48151_901_hw3pr1.py': SOURCE,
      'quibblezephyrine_48151_902_zephyrine_tools.py': `AUTHOR = "${SAID}"`,
      'quibblezephyrine_48151_903_zizi notes.docx': 'x',
      'vortigernxanthe_62342_904_hw3pr1.py': SOURCE,
      'powermax_31415_905_zizi.py': lab('Max Power'),
      'zizi was here.pdf': 'x',
    }),
  );
  const saved = library.current!;
  const gradebook = await parseGradebook(Buffer.from(GRADEBOOK), 'grades.csv');
  saved.change('Gradebook', (record) => ({ ...withGradebook(record, gradebook, saved.course), title: 'Ulrika’s lab' }));
  await saved.mark('canvas:48151', { comment: 'The one in the front row' });
  await desk.scoresBecome([35, 35, 35, undefined]);
  await saved.exportTo(emptyFolder());
  library.hideNames(true);
  return { library, saved, hider: new NameHider(() => library.hiddenClass) };
}

test('no name reaches the window in a view, a reply, a proposal or an error, whatever its field', async () => {
  const { library, saved, hider } = await plantedClass();
  const newcomer = { ...saved.record.submissions[0], key: 'plain:ossian', name: 'Ossian Fenwick', userId: '' };
  await saved.propose({
    what: 'Work from Ossian',
    notes: [SAID],
    conflicts: [{ id: 'canvas:48151 comment', key: 'canvas:48151', about: 'Comment', ours: SAID, theirs: 'fenwick' }],
    change: (record) => ({ ...record, submissions: [...record.submissions, { ...newcomer, origin: 'plain' }] }),
  });
  const sent = [
    library.view,
    ...(await Promise.all(library.view.open!.students.map(({ key }) => saved.workOf(key)))),
    await saved.comparison('canvas:48151', 'canvas:62342'),
    { kind: 'refused', reason: SAID, place: { file: '/home/me/quibblezephyrine_48151_9_a.zip' } },
    { addedLater: [{ anything: SAID, 'canvas:62342': true }] },
  ];
  for (const value of sent.filter((one) => JSON.stringify(one) !== '{}')) {
    // A hash can hold any digits, and the course is the same in every class.
    const searched = (shown: unknown) => JSON.stringify(shown).replace(/[0-9a-f-]{36,}|"course":.*?"classes"/g, '');
    expect(searched(value)).toMatch(PLANTED);
    expect(searched(hider.toWindow('grade:any', value))).not.toMatch(PLANTED);
  }

  const { students } = hider.toWindow('grade:screen', library.view).open!;
  expect(students.map(({ name }) => name)).toEqual(['Student 1', 'Student 2', 'Student 3', 'Student 4']);
  expect(JSON.stringify(students)).not.toContain('front row');
  const copied = students.find(({ similarTo }) => similarTo?.length)!;
  expect(copied.concerns.join()).toContain(`much like that of ${copied.similarTo![0].name}.`);

  library.hideNames(false);
  expect(hider.toWindow('grade:screen', library.view)).toEqual(library.view);
});

test('what the window hands back is the real thing: a key, a path, and a program to run', async () => {
  const { library, saved, hider } = await plantedClass();
  const real = library.view.open!.students.find(({ key }) => key === 'canvas:48151')!;
  const shown = hider.toWindow('grade:screen', library.view).open!.students.find(({ alias }) => alias === real.alias)!;
  const request = ({ key, files }: typeof real) => ({ classId: saved.id, key, marks: { file: files[1].path } });
  expect(hider.fromWindow('grade:mark', request(shown))).toEqual(request(real));

  const work = await saved.workOf(real.key);
  const run = ({ source, modules, report }: typeof work) => ({
    source,
    modules,
    entry: report!.games![0],
    replay: report!.checks.allOnes.replay,
  });
  const masked = run(hider.toWindow('grade:work', work));
  expect(masked).not.toEqual(run(work));
  expect(hider.fromWindow('code:run', masked)).toEqual(run(work));

  expect(() => hider.fromWindow('grade:tryFix', { text: masked.source })).toThrow('Show the names');
  expect(() => hider.fromWindow('grade:set', { title: '•••’s lab 2' })).toThrow('Show the names');
});

test('a name that is printed a letter at a time is hidden, and the stepper’s mark stays on its code', async () => {
  const { hider } = await plantedClass();
  const batches: RunEvent[][] = [...'Hi Zephyrine, won'].map((text) => [{ kind: 'output', text }]);
  const events = [...batches, [{ kind: 'prompt', more: false }]].flatMap(
    (batch) => hider.toWindow('code:ran', { run: 'a', events: batch }).events,
  );
  expect(events.map((event) => ('text' in event ? event.text : '>>>')).join('')).toBe('Hi •••, won>>>');

  const line = 'zephyrine_total = L[0] + 1';
  const place = { line: 0, from: line.indexOf('L['), to: line.indexOf(' +') };
  const { lines, opening } = hider.toWindow('stepper:open', { lines: [line], opening: { step: 0, place } });
  expect([lines[0], lines[0].slice(opening.place.from, opening.place.to)]).toEqual(['•••_total = L[0] + 1', 'L[0]']);
});
