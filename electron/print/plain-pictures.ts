import { join } from 'node:path';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import {
  describeDamaged,
  fileError,
  picturesUsedBy,
  readPicture,
  type PackContents,
  type Picture,
} from '#shared/content';
import { packageRoot, workerFile } from '#electron/storage/locations';

export interface PictureTask {
  pictures: Uint8Array[];
  port: MessagePort;
  /** Set to 1 once the reply is on the port. */
  done: Int32Array;
}

/** For each picture its new bytes, or why there are none. */
export type PictureReply = (Uint8Array | 'plain' | 'damaged')[] | { failure: string };

const TIMEOUT_MILLISECONDS = 120_000;

/**
 * Each picture, by its hash, as an upright sRGB PNG or JPEG, which screen, PDF and PNG all take.
 * One that is so already keeps its bytes, and one that cannot be decoded is null.
 *
 * The decoder loads only asynchronously and callers are synchronous, so it gets a thread to wait on.
 */
export function decodePictures(pictures: readonly Picture[]): Map<string, Picture | null> {
  if (pictures.length === 0) return new Map();
  const script = import.meta.url.endsWith('.ts')
    ? join(packageRoot(), 'electron', 'workers', 'picture.worker.ts')
    : workerFile('picture');
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData: PictureTask = { pictures: pictures.map(({ bytes }) => bytes), port, done };
  const worker = new Worker(script, { workerData, transferList: [port] });
  worker.on('error', console.error);
  Atomics.wait(done, 0, 0, TIMEOUT_MILLISECONDS);
  const reply = receiveMessageOnPort(port1)?.message as PictureReply | undefined;
  void worker.terminate();
  if (!Array.isArray(reply)) {
    throw new Error(`Pictures could not be decoded: ${reply?.failure ?? 'it took too long'}`);
  }
  return new Map(
    pictures.map((picture, index) => {
      const result = reply[index]!;
      const plain =
        result === 'plain' ? picture : result === 'damaged' ? null : readPicture(result);
      return [picture.hash, plain];
    }),
  );
}

/** Content that names the decoded pictures in place of those that came in. */
export function withDecoded<Data>(data: Data, decoded: ReadonlyMap<string, Picture | null>): Data {
  const renamed = (hash: string): string => decoded.get(hash)?.hash ?? hash;
  return JSON.parse(JSON.stringify(data).replace(/[0-9a-f]{64}(?=")/g, renamed)) as Data;
}

/** A pack with an error in each file that shows a damaged picture. */
export function withPicturesChecked<Pack extends PackContents>(pack: Pack): Pack {
  const decoded = decodePictures(pack.pictures);
  const readings = pack.readings.map((reading) => {
    const errors = picturesUsedBy(reading.kept)
      .filter((hash) => decoded.get(hash) === null)
      .map((hash) => fileError(reading.file, describeDamaged(reading.value, hash)));
    return errors.length > 0 ? { ...reading, problems: [...reading.problems, ...errors] } : reading;
  });
  return { ...pack, readings };
}
