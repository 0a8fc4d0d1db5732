import type { ItemRef } from '#shared/content/editing';
import { host } from '#renderer/transport';
import type { Workshop } from '../workshops';
import { EditorSession } from '../session/session.svelte';

/** It outlives the editor's screen, so that undo still works after a playtest. */
let latest: EditorSession | null = null;

export async function openSession(
  ref: ItemRef,
  { model, kinds, forms = {}, editors }: Workshop,
  content: unknown,
): Promise<EditorSession> {
  if (latest && JSON.stringify(latest.ref) === JSON.stringify(ref)) {
    await latest.refresh();
    if (!latest.isDeleted) return latest;
  }
  const opened = await host.call('library.open', ref);
  const first = opened.draft ?? (opened.saved && { value: opened.saved, text: opened.text });
  if (!first) throw new Error('It is no longer in the library. It may have been deleted.');
  const style = { ...forms, kinds };
  const advise = editors?.[ref.kind]?.advise ?? (() => []);
  latest = new EditorSession(ref, model, style, { ...opened, first }, content, advise);
  return latest;
}
