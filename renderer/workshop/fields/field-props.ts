import type { Path } from '#shared/content/editing';
import type { EditorSession } from '../session/session.svelte';
import type { Option, Wording } from '../session/form-style';

export interface FieldProps extends Wording {
  session: EditorSession;
  path: Path;
  /** Replaces the choices that the schema gives. */
  options?: Option[];
  /** The label is only for screen readers. */
  bare?: boolean;
  /** What each number of a list is called. */
  caption?: (index: number) => string;
}

export interface FieldPlan extends Omit<FieldProps, 'session'> {
  /** Shown only on request, or if it has a value. */
  folded?: boolean;
}
