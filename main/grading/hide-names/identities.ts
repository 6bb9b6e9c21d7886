// All that a class knows about who its students are.
import type { Course } from '../../../shared/course/course';
import { OUTPUT_NAMES } from '../../../shared/grading/outputs';
import type { KnownNames } from '../../names/known-names';
import type { ClassRecord } from '../class-record';
import { studentsOf } from '../students';

export interface Identities extends KnownNames {
  /** By key. One who is only in a proposal has none yet. */
  aliases: Map<string, string | undefined>;
}

const NAME_FIELDS = new Set(['name', 'givenName', 'partner', 'group']);
const ID_FIELDS = new Set(['id', 'userId', 'login']);

/** `proposed` is the class as a proposal would leave it, which may have students who are new. */
export function identitiesOf(course: Course, record: ClassRecord, proposed?: ClassRecord): Identities {
  const identities: Identities = { people: [], aliases: new Map(), ids: new Set(), files: new Set() };
  const named = new Set<string>();

  for (const each of proposed ? [record, proposed] : [record]) {
    const givenNames = new Map(each.submissions.map(({ key, name }) => [key, name]));
    for (const student of studentsOf(course, each, new Map())) {
      if (identities.aliases.has(student.key) && named.has(student.name)) continue;
      const alias = each === record ? student.alias : identities.aliases.get(student.key);
      const names = [student.name, givenNames.get(student.key) ?? student.name];
      identities.aliases.set(student.key, alias);
      identities.people.push({ names, alias });
      for (const name of names) named.add(name);
    }
    for (const key of [...givenNames.keys(), ...Object.keys(each.marks)]) {
      if (!identities.aliases.has(key)) identities.aliases.set(key, undefined);
    }
    collect([each.submissions, each.strays, each.gradebook?.students, each.handIns]);
  }

  /** By the names of fields, and so from any depth: attempts, partners and members are found alike. */
  function collect(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    for (const [field, inner] of Object.entries(value)) {
      if (typeof inner !== 'string') collect(inner);
      else if (field === 'path' || (field === 'name' && 'path' in value)) identities.files.add(inner);
      else if (ID_FIELDS.has(field) && inner) identities.ids.add(inner);
      else if (NAME_FIELDS.has(field) && !named.has(inner)) {
        named.add(inner);
        identities.people.push({ names: [inner] });
      }
    }
  }

  for (const usual of [course.fileName, ...OUTPUT_NAMES]) identities.files.delete(usual);
  return identities;
}
