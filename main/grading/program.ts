import type { Marks } from '../../shared/grading/student';
import type { Submission } from '../../shared/grading/submission';
import { asChosen } from './attempts';
import { type ClassRecord, fileToGrade, pythonFilesOf } from './class-record';
import { sha256 } from './file-store';

/** What a report is about: the file to grade, with the other files of the same student, which it may import. */
export interface Program {
  /** The same for the same files, whoever handed them in. It starts with `hash`. */
  key: string;
  hash: string;
  /** The hashes of the others, by the name that each is imported under. */
  modules: ReadonlyMap<string, string>;
}

/** Without what a course site or a browser adds to a name that it has seen before. */
const moduleName = (file: string): string | undefined => /^([^-. ]+)(-[\da-f-]+| ?\(\d+\))?\.py$/i.exec(file)?.[1];

export function programOf(submission: Submission, marks?: Marks): Program | undefined {
  const graded = fileToGrade(submission, marks);
  if (!graded) return undefined;
  const modules = new Map<string, string>();
  for (const { name, hash } of pythonFilesOf(asChosen(submission, marks))) {
    const module = moduleName(name);
    if (module && hash !== graded.hash && module !== moduleName(graded.name) && !modules.has(module))
      modules.set(module, hash);
  }
  const others = modules.size > 0 ? `.${sha256(JSON.stringify([...modules].sort())).slice(0, 16)}` : '';
  return { key: graded.hash + others, hash: graded.hash, modules };
}

/** The program with another file, the teacher's edited copy, in the place of the one to grade. */
export const withFile = ({ key, hash, modules }: Program, other: string): Program => ({
  key: other + key.slice(hash.length),
  hash: other,
  modules,
});

/** The program with the teacher's fix, if that was made for this file. */
export const fixedProgram = (program: Program | undefined, { fix }: Marks = {}): Program | undefined =>
  program && fix?.from === program.hash ? withFile(program, fix.hash) : undefined;

/** Each that needs a report. Identical ones need only one. */
export function programsToGrade({ submissions, marks }: ClassRecord): Program[] {
  const programs = submissions.flatMap((submission) => {
    const program = programOf(submission, marks[submission.key]);
    return [program ?? [], fixedProgram(program, marks[submission.key]) ?? []].flat();
  });
  return [...new Map(programs.map((program) => [program.key, program])).values()];
}
