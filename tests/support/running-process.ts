import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';

/** A process that a test has started, with all that it has printed. */
export class RunningProcess {
  stdout = '';
  stderr = '';
  /** Resolves to the exit status, or null after a signal. */
  readonly ended: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    this.child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.ended = new Promise((resolve, reject) =>
      this.child.on('close', resolve).on('error', reject),
    );
  }

  /** Waits until either stream has printed the pattern, and returns what matched. */
  printed(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
        if (match) resolve(match[0]);
      };
      this.child.stdout?.on('data', look);
      this.child.stderr?.on('data', look);
      look();
      const fail = (): void => reject(new Error(`It ended without ${pattern}:\n${this.stderr}`));
      this.ended.then(fail, reject);
    });
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}
