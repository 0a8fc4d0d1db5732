import { acceptCompletion, autocompletion, startCompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { Annotation } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { FormulaHelp } from '../session/form-style';

const THEME = EditorView.theme({
  '&': { userSelect: 'text' },
  '&.cm-focused': { outline: 'none' },
  '.cm-content': { padding: '0.4rem 0', caretColor: 'var(--text)' },
  '.cm-placeholder': { color: 'var(--text-faint)' },
  '.cm-tooltip': {
    border: '1px solid var(--brass-dark)',
    borderRadius: 'var(--radius-sm)',
    background: 'var(--surface-raised)',
    boxShadow: 'var(--shadow-md)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxWidth: '20rem', maxHeight: '13rem' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.25rem 0.5rem' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent-soft)',
    color: 'var(--accent)',
  },
  '.cm-completionDetail': {
    display: 'block',
    margin: '0',
    color: 'var(--text-muted)',
    font: 'var(--text-xs) var(--font-text)',
    whiteSpace: 'normal',
  },
});

const NOT_TYPED = Annotation.define<true>();

function completing(wordsAfter: FormulaHelp['wordsAfter']): CompletionSource {
  return ({ state, pos, explicit }) => {
    const before = state.sliceDoc(0, pos);
    const isQuoted = before.split("'").length % 2 === 0;
    const from = before.search(isQuoted ? /[^']*$/ : /[\p{L}\p{N}_]*$/u);
    if (from === pos && !explicit && !/[.'(]$|, $/.test(before)) return null;
    const options = wordsAfter(before.slice(0, from)).map(
      ({ word, hint, ending = '' }): Completion => ({
        label: word,
        detail: hint,
        apply(view, _, start, end) {
          const hasEnding = view.state.sliceDoc(end, end + 1) === ending[0];
          const insert = hasEnding ? word : word + ending;
          const selection = { anchor: start + insert.length };
          view.dispatch({ changes: { from: start, to: end, insert }, selection });
          // An opened call goes straight on to its next operand.
          if (/[(' ]$/.test(insert)) startCompletion(view);
        },
      }),
    );
    // The list is narrowed as the word is typed, so that a quick Enter finds it ready.
    return { from, options, validFor: isQuoted ? /^[^']*$/ : /^[\p{L}\p{N}_]*$/u };
  };
}

interface Settings {
  label: string;
  example: string;
  wordsAfter: FormulaHelp['wordsAfter'];
  ontyped(text: string): void;
}

/** A box for one formula. It has no history of its own: the item's is the only one. */
export class FormulaView {
  readonly #view: EditorView;

  constructor(element: HTMLElement, { label, example, wordsAfter, ontyped }: Settings) {
    // In a shadow root CodeMirror needs no <style> element, which the security policy forbids.
    const root = element.attachShadow({ mode: 'open' });
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        [THEME, EditorView.lineWrapping, placeholder(example)],
        autocompletion({ override: [completing(wordsAfter)], icons: false, interactionDelay: 0 }),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Enter', run: () => true, shift: () => true },
          ...standardKeymap,
        ]),
        EditorView.clipboardInputFilter.of((text) => text.replace(/\s*\n\s*/g, ' ')),
        EditorView.contentAttributes.of({ 'aria-label': label, 'aria-multiline': 'false' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = !transactions.some((each) => each.annotation(NOT_TYPED));
          if (docChanged && isTyped) ontyped(state.doc.toString());
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.text.length, insert };
    const selection = { anchor: this.#view.state.toText(insert).length };
    this.#view.dispatch({ changes, selection, annotations: NOT_TYPED.of(true) });
  }

  /** An empty box offers its words at once. */
  focus(): void {
    if (this.#view.hasFocus) return;
    this.#view.focus();
    if (this.text === '') startCompletion(this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }
}
