import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const OLDER_FILES_KEPT = 2;
const LONGEST_MESSAGE = 8000;

/** `logs/beadwheel.log` in a data folder. When it is full it becomes `beadwheel.1.log`, and so on. */
export class LogFile {
  readonly path: string;
  private readonly folder: string;

  constructor(
    dataFolder: string,
    private readonly fullAt = 2 ** 20,
  ) {
    this.folder = join(dataFolder, 'logs');
    this.path = this.pathAt(0);
  }

  write(level: 'info' | 'warning' | 'error', message: string): void {
    const text = message.slice(0, LONGEST_MESSAGE).replaceAll('\n', '\n  ');
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (size >= this.fullAt) this.rotate();
      appendFileSync(this.path, `${new Date().toISOString()} ${level} ${text}\n`);
    } catch {
      // Logging must not throw, even on a full disk.
    }
  }

  private pathAt(age: number): string {
    return join(this.folder, age === 0 ? 'beadwheel.log' : `beadwheel.${age}.log`);
  }

  private rotate(): void {
    for (let age = OLDER_FILES_KEPT; age > 0; age--) {
      if (existsSync(this.pathAt(age - 1))) renameSync(this.pathAt(age - 1), this.pathAt(age));
    }
  }
}
