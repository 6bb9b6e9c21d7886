import { python } from '@codemirror/lang-python';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '800' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warn)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.9rem', backgroundColor: 'var(--surface)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: 'var(--code-line-height, 1.5)' },
  '.cm-content': { padding: 'var(--space-2) 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', backgroundColor: 'var(--surface)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: 'var(--code-gutter, 3em)', padding: '0 0.7em 0 0' },
  '.cm-activeLine': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine': { backgroundColor: 'color-mix(in srgb, var(--accent) 8%, transparent)' },
  '& .cm-line.cm-marked, &.cm-focused .cm-line.cm-marked': {
    backgroundColor: 'var(--bad-soft)',
    boxShadow: 'inset 3px 0 var(--bad)',
  },
  '.cm-specialChar': { color: 'var(--bad)' },
  '.cm-panels': { backgroundColor: 'var(--sunken)', color: 'var(--ink)' },
  '.cm-button, .cm-textfield': {
    background: 'var(--surface)',
    border: '1px solid var(--line-strong)',
    fontSize: '90%',
  },
});

const mark = StateEffect.define<number | undefined>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, changes }) {
    const effect = effects.findLast((one) => one.is(mark));
    if (!effect) return marked.map(changes);
    return effect.value === undefined
      ? Decoration.none
      : Decoration.set(Decoration.line({ class: 'cm-marked' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks one line, counted from 1, and by default brings it into view. With no line, takes the mark away. */
export function markLine(view: EditorView, line: number | undefined, scrolls = true): void {
  const { doc } = view.state;
  const start = line !== undefined && line >= 1 ? doc.line(Math.min(Math.floor(line), doc.lines)).from : undefined;
  const scroll = start === undefined || !scrolls ? [] : [EditorView.scrollIntoView(start, { y: 'center' })];
  view.dispatch({ effects: [mark.of(start), ...scroll] });
}

/** What the editor and the read-only view share. */
export function pythonDisplay(label: string): Extension {
  return [
    python(),
    syntaxHighlighting(highlighting),
    theme,
    lineNumbers(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u2000-\u200a\u202f\u205f\u2060\u3000]/ }),
    markedLine,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}
