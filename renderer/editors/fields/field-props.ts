import type { Path } from '../../../shared/editing';
import type { EditorSession } from '../frame/session.svelte';
import type { Option } from './options';
import type { Wording } from './vocabulary';

export interface FieldProps extends Wording {
  session: EditorSession;
  path: Path;
  /** Replaces the choices that the schema gives. */
  options?: Option[];
  /** The label is only for screen readers. */
  bare?: boolean;
}
