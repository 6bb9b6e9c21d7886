import type { Lab } from '../../../shared/course/lab';
import type { Definition } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { type Game, isEvolveLoop, namesGame } from './game';

/** The mutate lab's rule is given the light's place, and then the row. */
const takesPlaceFirst = ({ parameters: [place, row], code }: Definition): boolean =>
  row !== undefined && new RegExp(`\\b${row} *\\[[^\\]\\n]{0,20}\\b${place}\\b`).test(code);

/** The form of the lab that a file follows, by how it is built. */
export function labOf(program: StudentProgram, rowGames: Game[]): Lab {
  const { definitions, imports } = program.loaded;
  const usesCsplot = imports.includes('csplot');
  const drawsWithTurtle = imports.includes('turtle') && !usesCsplot && rowGames.length > 0;
  if (imports.includes('csgrid') || drawsWithTurtle) return 'turtle';
  if (usesCsplot || namesGame(program, 1) || namesGame(program, 2)) return 'lights-on';
  const hasMutateRule = definitions.some(
    (definition) => /^mutate/i.test(definition.name) || (rowGames.length > 0 && takesPlaceFirst(definition)),
  );
  return hasMutateRule || rowGames.some(isEvolveLoop) ? 'mutate' : 'lights-on';
}
