import { CLI_ENTRY } from './build';
import { RunningProcess } from './running-process';

export const OWNER_ADDRESS = /http:\/\/\S+token=\S+(?=\n)/;

/** The built `beadwheel serve`, in a process of its own, on loopback. */
export class Served {
  /** The printed address, with its token. */
  url = '';
  process!: RunningProcess;

  constructor(private readonly args: string[]) {}

  /** After a stop it comes back on the same port. */
  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [CLI_ENTRY, 'serve', '--port', port, ...this.args];
    this.process = new RunningProcess(process.execPath, args);
    this.url = await this.process.printed(OWNER_ADDRESS);
    return this;
  }

  async kill(): Promise<void> {
    await this.process.stop('SIGKILL');
  }
}
