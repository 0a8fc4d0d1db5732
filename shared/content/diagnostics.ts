import type { ItemIndex } from './item-index';

/** A fault that a schema cannot see, with the path to it inside the pack or situation. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  path: readonly (string | number)[];
  message: string;
}

/** Collects faults. `at` and `about` give a narrower view that adds to the same list. */
export class Diagnostics {
  constructor(
    readonly all: Diagnostic[] = [],
    private readonly path: Diagnostic['path'] = [],
    private readonly subject = '',
  ) {}

  at(...keys: Diagnostic['path']): Diagnostics {
    return new Diagnostics(this.all, [...this.path, ...keys], this.subject);
  }

  /** Names the item in each message. */
  about(subject: string): Diagnostics {
    return new Diagnostics(this.all, this.path, subject);
  }

  error(message: string): void {
    this.add('error', message);
  }

  warning(message: string): void {
    this.add('warning', message);
  }

  /** Whether the catalog has the id. If not, that is an error. */
  refers(catalog: ItemIndex<{ id: string }>, id: string): boolean {
    if (catalog.find(id)) return true;
    this.error(catalog.missing(id));
    return false;
  }

  refersToEach(catalog: ItemIndex<{ id: string }>, ids: readonly string[]): void {
    ids.forEach((id, index) => this.at(index).refers(catalog, id));
  }

  private add(severity: Diagnostic['severity'], message: string): void {
    const { path, subject } = this;
    this.all.push({ severity, path, message: subject ? `${subject}: ${message}` : message });
  }
}
