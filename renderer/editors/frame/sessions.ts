import { findModel, type Fault, type ItemRef, type ItemValue } from '../../../shared/editing';
import { host } from '../../transport';
import { EditorSession } from './session.svelte';

/** It outlives the editor's screen, so that undo still works after a playtest. */
let latest: EditorSession | null = null;

export async function openSession(
  ref: ItemRef,
  content: unknown,
  advise: (value: ItemValue) => Fault[],
): Promise<EditorSession> {
  if (latest && JSON.stringify(latest.ref) === JSON.stringify(ref)) {
    await latest.refresh();
    return latest;
  }
  const opened = await host.call('library.open', ref);
  const first = opened.draft ?? (opened.saved && { value: opened.saved });
  const model = findModel(ref.game);
  if (!first || !model)
    throw new Error('It is no longer in the library. It may have been deleted.');
  latest = new EditorSession(ref, model, { ...opened, first }, content, advise);
  return latest;
}
