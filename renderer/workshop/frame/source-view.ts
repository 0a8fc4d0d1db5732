import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { FileDiagnostic } from '#shared/protocol';

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)', userSelect: 'text' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { lineHeight: '1.55', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--space-3) 0', caretColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--text-faint)' },
  '.cm-activeLine': { background: 'var(--accent-soft)' },
  '.cm-tooltip': { border: '1px solid var(--line-strong)', background: 'var(--surface-raised)' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--hero)' },
  { tag: [tags.comment, tags.punctuation, tags.separator], color: 'var(--text-faint)' },
]);

const NOT_TYPED = Annotation.define<true>();

/** A YAML text box. It has no history of its own: the item's is the only one. */
export class SourceView {
  readonly #view: EditorView;

  constructor(element: HTMLElement, ontyped: (text: string) => void) {
    // In a shadow root CodeMirror needs no <style> element, which the security policy forbids.
    const root = element.attachShadow({ mode: 'open' });
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        [THEME, yaml(), syntaxHighlighting(COLOURS), highlightActiveLine()],
        [lineNumbers(), lintGutter(), keymap.of([...defaultKeymap, indentWithTab])],
        EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = !transactions.some((each) => each.annotation(NOT_TYPED));
          if (docChanged && isTyped) ontyped(state.doc.toString());
        }),
      ],
    });
  }

  /** Replaces only what differs, so the cursor and the scroll stay where they were. */
  setText(text: string): void {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const most = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.#view.dispatch({ changes, annotations: NOT_TYPED.of(true) });
  }

  mark(problems: readonly FileDiagnostic[]): void {
    const marks = problems.map((problem) => {
      return { ...this.#spanOf(problem), severity: problem.severity, message: problem.message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  show(problem: FileDiagnostic): void {
    const { from, to } = this.#spanOf(problem);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #spanOf({ line: number, column }: FileDiagnostic): { from: number; to: number } {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const from = Math.min(line.from + column - 1, line.to);
    const [word = ''] = /^.?[^\s,:\]}]*/.exec(line.text.slice(from - line.from)) ?? [];
    return { from, to: from + word.length };
  }
}
