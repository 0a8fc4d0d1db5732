import type { Assignments, Conversion } from '../../../shared/formats';
import type { BattleContent } from '../../../shared/games/battle/schema';
import { lendPicture, toast } from '../../ui';
import ImportWorker from './import.worker?worker';
import type { BroughtFile, ImportJob, WorkerReply } from './job';

/** One import, from the arrival of its files until it is added to the library or given up. */
export class Importing {
  files = $state.raw<BroughtFile[]>([]);
  assignments = $state.raw<Assignments>({});
  /** The latest result, which stays on show while the next is worked out. */
  conversion = $state.raw<Conversion | null>(null);
  busy = $state(false);
  #worker: Worker | null = null;

  constructor(
    private readonly content: () => BattleContent,
    private readonly handToHost: (files: File[]) => void,
  ) {}

  /** Files join those that are here, so a missing tileset or a corrected file can follow. */
  add(files: BroughtFile[]): void {
    const isReplaced = ({ path }: BroughtFile): boolean => files.some((each) => each.path === path);
    this.files = [...this.files.filter((file) => !isReplaced(file)), ...files];
    this.#convert();
  }

  remove(path: string): void {
    this.files = this.files.filter((file) => file.path !== path);
    this.#convert();
  }

  assign(key: string, terrain: string | undefined): void {
    const { [key]: _earlier, ...others } = this.assignments;
    this.assignments = terrain === undefined ? others : { ...others, [key]: terrain };
    this.#convert();
  }

  close(): void {
    this.#stop();
    [this.files, this.assignments, this.conversion] = [[], {}, null];
  }

  #stop(): void {
    this.#worker?.terminate();
    [this.#worker, this.busy] = [null, false];
  }

  #convert(): void {
    if (this.files.length === 0) return this.close();
    // Work under way is out of date, and can only be stopped with its thread.
    if (this.busy) this.#stop();
    this.busy = true;
    this.#worker ??= this.#startWorker();
    const { files, assignments } = this;
    this.#worker.postMessage({ files, assignments, content: this.content() } satisfies ImportJob);
  }

  #startWorker(): Worker {
    const worker = new ImportWorker();
    const receive = (reply: WorkerReply): void => {
      if (worker === this.#worker) this.#receive(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => receive(data);
    worker.onerror = ({ message }) => receive({ failure: message || 'the reader did not start' });
    return worker;
  }

  #receive(reply: WorkerReply): void {
    this.busy = false;
    if ('failure' in reply) {
      toast(`Could not import: ${reply.failure}.`, 'error');
      return this.close();
    }
    const { forHost, conversion } = reply.findings;
    const handed = this.files.filter(({ path }) => forHost.includes(path));
    if (handed.length > 0) this.handToHost(handed.map(({ file }) => file));
    if (!conversion) return this.close();
    this.files = this.files.filter((file) => !handed.includes(file));
    for (const picture of [...conversion.pictures, ...conversion.swatchPictures])
      lendPicture(picture);
    this.conversion = conversion;
  }
}
