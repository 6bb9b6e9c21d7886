import type { Report } from '../../../shared/checks/report';
import { findOrigin, hasWrongLight } from '../../stepper/failure';
import type { StudentProgram } from '../running/student-program';
import { oneLine } from '../running/values';

/** Records each call that gave a wrong light, to say where that came from. A file with none is not recorded at all. */
export async function withOrigins(report: Report, program: StudentProgram): Promise<Report> {
  for (const result of [...Object.values(report.checks), ...Object.values(report.unscored)]) {
    const { replay, drawing } = result;
    if (!replay || !hasWrongLight(result)) continue;
    // The file could have written the recording, and nothing that it does may cost it its report.
    const origin = await program.lend((interpreter) =>
      findOrigin(interpreter, program.prepared.source, { replay, drawing }).catch(() => undefined),
    );
    if (origin) result.origin = { line: origin.line, call: oneLine(origin.call, 400) };
  }
  return report;
}
