import type { Assignments, Conversion } from '#shared/content';
import { messageOf } from '#shared/kernel';
import { host } from '#renderer/transport';
import { currentRoute, gameOf, lendPicture, toast } from '#renderer/ui';
import { GAME_UIS } from '#renderer/games/catalog';
import { loadWorkshop, type Workshop } from '../workshops';
import ImportWorker from './import.worker?worker';
import type { ImportFile, ImportJob, WorkerReply } from './job';

const PICTURE_FILE = /\.(?:png|jpe?g|webp)$/i;

/** The converted files, and their game. */
export interface Outcome {
  conversion: Conversion;
  workshop: Workshop;
  /** The game's current content, without the files. */
  content: unknown;
}

async function todaysContents(): Promise<Record<string, unknown>> {
  const contents = GAME_UIS.map(async ({ game }) => {
    return [game, (await host.call('content.get', { game })).content] as const;
  });
  return Object.fromEntries(await Promise.all(contents));
}

/** One import, from the arrival of its files until it is added to the library or given up. */
export class Importing {
  files = $state.raw<ImportFile[]>([]);
  assignments = $state.raw<Assignments>({});
  /** The latest result, which stays on show while the next is worked out. */
  outcome = $state.raw<Outcome | null>(null);
  busy = $state(false);
  #worker: Worker | null = null;

  constructor(private readonly handToHost: (files: File[]) => void) {}

  /** Pictures that come by themselves are for the items of their names, and need no converting. */
  get isPicturesOnly(): boolean {
    return this.files.length > 0 && this.files.every(({ path }) => PICTURE_FILE.test(path));
  }

  /** Files join those that are here, so a missing tileset or a corrected file can follow. */
  add(files: ImportFile[]): void {
    const isReplaced = ({ path }: ImportFile): boolean => files.some((each) => each.path === path);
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
    [this.files, this.assignments, this.outcome] = [[], {}, null];
  }

  #stop(): void {
    this.#worker?.terminate();
    [this.#worker, this.busy] = [null, false];
  }

  #convert(): void {
    if (this.files.length === 0) return this.close();
    if (this.isPicturesOnly) {
      this.outcome = null;
      return this.#stop();
    }
    // Work under way is out of date, and can only be stopped with its thread.
    if (this.busy) this.#stop();
    this.busy = true;
    const worker = (this.#worker ??= new ImportWorker());
    this.#examine(worker).catch((error: unknown) => {
      if (worker !== this.#worker) return;
      toast(`Could not import: ${messageOf(error).replace(/\.$/, '')}.`, 'error');
      this.close();
    });
  }

  async #examine(worker: Worker): Promise<void> {
    const reply = new Promise<WorkerReply>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => resolve(data);
      worker.onerror = ({ message }) => resolve({ failure: message || 'the reader did not start' });
    });
    const { files, assignments } = this;
    const [game, contents] = [gameOf(currentRoute()), await todaysContents()];
    worker.postMessage({ files, assignments, game, contents } satisfies ImportJob);
    const answer = await reply;
    if ('failure' in answer) throw new Error(answer.failure);
    const { forHost, conversion } = answer.result;
    const workshop = conversion && (await loadWorkshop(conversion.game));
    if (worker !== this.#worker) return;

    this.busy = false;
    const handed = files.filter(({ path }) => forHost.includes(path));
    if (handed.length > 0) this.handToHost(handed.map(({ file }) => file));
    if (!conversion || !workshop) return this.close();
    this.files = files.filter((file) => !handed.includes(file));
    for (const picture of [...conversion.pictures, ...conversion.swatchPictures])
      lendPicture(picture);
    this.outcome = { conversion, workshop, content: contents[conversion.game] };
  }
}
