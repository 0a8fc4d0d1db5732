import FormEditor from './forms/FormEditor.svelte';
import { defineEditor, type Editor } from './frame/editor';

const FORM = defineEditor({ component: FormEditor });

/** By `GAME/KIND`. A kind that is not here is edited in a form. */
const EDITORS: Record<string, Editor> = {};

export function editorOf(game: string, kind: string): Editor {
  return EDITORS[`${game}/${kind}`] ?? FORM;
}
