import { type Diagnostic, linter, lintKeymap } from '@codemirror/lint';
import type { ChangeSpec, Extension, Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Problem } from '../../shared/python/problem';
import { call } from '../ipc.svelte';

/** Long enough that a word is not marked between two of its letters. */
const PAUSE_MS = 700;

export function rangeOf({ line, start, end }: Problem, doc: Text): { from: number; to: number } {
  const { from, length } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.min(start, length), to: from + Math.min(end, length) };
}

/** Puts what was meant in the place of every stray character. */
export function plainChanges(problems: readonly Problem[], doc: Text): ChangeSpec[] {
  return problems.flatMap((problem) =>
    problem.plain === undefined ? [] : { ...rangeOf(problem, doc), insert: problem.plain },
  );
}

/** The words about a problem appear under the editor, and must not cover the line that is being typed. */
const LINES_KEPT_CLEAR = 3.5;
const roomForWords = EditorView.scrollMargins.of((view) => ({ bottom: LINES_KEPT_CLEAR * view.defaultLineHeight }));

const theme = EditorView.theme({
  '& .cm-scroller .cm-content': { paddingBottom: `${LINES_KEPT_CLEAR}lh` },
  '.cm-lintRange-error': {
    paddingBottom: '0',
    backgroundImage: 'none',
    backgroundColor: 'var(--bad-soft)',
    textDecoration: 'underline wavy var(--bad)',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '0.2em',
  },
  '.cm-tooltip': { maxWidth: '26rem', border: '1px solid var(--line-strong)', backgroundColor: 'var(--surface)' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--bad)' },
});

/** Underlines the problems after each pause in typing. `onfound` hears of them, with the text that they are in. */
export function problemMarks(onfound: (problems: Problem[], doc: Text) => void): Extension {
  async function diagnose(view: EditorView): Promise<Diagnostic[]> {
    const { doc } = view.state;
    const problems = await call('code:findProblems', { text: doc.toString() });
    if (view.state.doc === doc) onfound(problems, doc);
    return problems.map((problem) => ({ ...rangeOf(problem, doc), severity: 'error', message: problem.message }));
  }
  return [
    linter(diagnose, { delay: PAUSE_MS }),
    keymap.of(lintKeymap.filter(({ key }) => key === 'F8')),
    roomForWords,
    theme,
  ];
}
