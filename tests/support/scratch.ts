import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A temporary folder for one test. */
export class Scratch {
  readonly root = mkdtempSync(join(tmpdir(), 'beadwheel-test-'));

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  write(name: string, contents: string | Uint8Array): string {
    const path = this.path(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  }

  /** Writes content files, given by name, and returns the arguments that load them. */
  packArguments(packs: Record<string, string> = {}): string[] {
    return Object.entries(packs).flatMap(([name, text]) => ['--pack', this.write(name, text)]);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
