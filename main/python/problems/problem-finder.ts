import pLimit from 'p-limit';
import * as v from 'valibot';
import type { Problem } from '../../../shared/python/problem';
import { splitLines } from '../../../shared/text/lines';
import { type Interpreter, InterpreterLost } from '../interpreter';
import { maskOf } from '../source/mask';
import { prepare } from '../source/prepare';
import { allAsDeclared } from '../source/student-files';
import { strayCharacters } from './stray-characters';
import { plainWords } from './wording';

const CPU_SECONDS = 10;
const IDLE_MS = 5 * 60_000;
const MOST_PROBLEMS = 500;

const FoundSchema = v.object({
  type: v.string(),
  message: v.string(),
  nearest: v.nullish(v.string()),
  line: v.number(),
  /** In characters, as Python counts them, of the prepared line. */
  start: v.number(),
  end: v.number(),
});
type Found = v.InferOutput<typeof FoundSchema>;

/** Where a part of the prepared line is in the line as it was typed. Failing that, the whole line. */
function placeIn(typed: string, prepared: string, found: Found): { start: number; end: number } {
  const lengthTo = (count: number): number => [...prepared].slice(0, count).join('').length;
  const part = prepared.slice(lengthTo(found.start), lengthTo(Math.max(found.end, found.start + 1)));
  const start = typed === prepared ? lengthTo(found.start) : typed.indexOf(part);
  if (start >= 0 && part.trim() !== '') return { start, end: start + part.length };
  return { start: Math.max(0, typed.search(/\S/)), end: typed.trimEnd().length };
}

async function problemsIn(lines: string[], interpreter: Interpreter): Promise<Problem[]> {
  const lent: Interpreter = { call: (request) => interpreter.call(request), close: () => undefined };
  const { text } = await allAsDeclared({ text: lines.join('\n'), modules: {} }, async () => lent);
  const { source } = prepare(text);
  const [declared, prepared] = [text, source.text].map(splitLines);
  // A pasted transcript is blanked, and is not read as Python. A line in another encoding is not as it is drawn.
  const strays = strayCharacters(text).filter(
    ({ line }) => prepared[line - 1] !== '' && declared[line - 1] === lines[line - 1],
  );
  const strayLines = new Set(strays.map(({ line }) => line));
  const reply = await interpreter.call({ method: 'findProblems', source }, { cpuSeconds: CPU_SECONDS });
  const others = v.parse(v.array(FoundSchema), reply).flatMap((found): Problem[] => {
    // Python may blame the line after the last, or an empty one.
    const line = lines.findLastIndex((typed, index) => index < found.line && typed.trim() !== '') + 1;
    if (line === 0 || (strayLines.has(line) && /^(Syntax|Indentation)Error$/.test(found.type))) return [];
    const typed = lines[line - 1];
    const place = placeIn(typed, line === found.line ? prepared[line - 1] : '', found);
    return [{ line, ...place, message: plainWords(found, maskOf(typed)) }];
  });
  return [...strays, ...others].sort((a, b) => a.line - b.line || a.start - b.start).slice(0, MOST_PROBLEMS);
}

/**
 * Says what is wrong with a file as it is typed. It is read as Run reads it. None of it is run, so one interpreter
 * serves for every file, until it has been idle for a while.
 */
export class ProblemFinder {
  private interpreter?: Interpreter;
  private idle?: NodeJS.Timeout;
  private readonly inTurn = pLimit(1);
  private requests = 0;

  constructor(private readonly freshInterpreter: () => Promise<Interpreter>) {}

  /** In the order of the file. A request that a later one overtakes gets none. */
  find(text: string): Promise<Problem[]> {
    const request = ++this.requests;
    return this.inTurn(() => (request === this.requests ? this.findNow(text) : []));
  }

  close(): void {
    clearTimeout(this.idle);
    this.interpreter?.close();
    this.interpreter = undefined;
  }

  private async findNow(text: string): Promise<Problem[]> {
    clearTimeout(this.idle);
    try {
      return await problemsIn(splitLines(text), (this.interpreter ??= await this.freshInterpreter()));
    } catch (error) {
      // A file that is too much for the compiler gets no marks. The next keystroke tries another interpreter.
      this.close();
      if (error instanceof InterpreterLost) return [];
      throw error;
    } finally {
      this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }
}
