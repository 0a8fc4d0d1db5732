import { withValueAt, type Path } from '#shared/content/editing';
import type { EditorSession } from '../session/session.svelte';

/** `session.set`, together with whatever the game says must follow from the change. */
export function change(
  session: EditorSession,
  path: Path,
  value: unknown,
  label: string,
  merge = false,
): void {
  const changed = withValueAt(session.value, path, value);
  const whole = session.style.followUp?.(session, changed, path) ?? changed;
  session.edit(label, whole, merge ? JSON.stringify(path) : undefined);
}
