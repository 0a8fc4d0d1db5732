import type { Component } from 'svelte';
import type { Fault, ItemValue } from '../../../shared/editing';
import type { Trial } from '../../../shared/editing/battle/trial';
import type { Codex } from '../../../shared/games/battle';
import type { EditorSession } from './session.svelte';

/** What the frame hands the editor inside it. */
export interface EditorProps<Value extends ItemValue> {
  session: EditorSession<Value>;
  /** Today's content, without the draft. */
  codex: Codex;
  /** The fight that Playtest and the balance panel use. Null while the draft has errors. */
  trial: Trial | null;
}

export interface Editor<Value extends ItemValue = ItemValue> {
  /** It fills the frame, and does its own scrolling. */
  component: Component<EditorProps<Value>>;
  /** Warnings of the editor's own, about a value that has no errors. */
  advise?(value: Value, codex: Codex): Fault[];
}

export function defineEditor<Value extends ItemValue>(editor: Editor<Value>): Editor {
  return editor as unknown as Editor;
}
