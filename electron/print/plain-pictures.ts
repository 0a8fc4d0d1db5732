import {
  describeDamaged,
  fileError,
  isPicture,
  picturesUsedBy,
  readPicture,
  type PackContents,
  type Picture,
} from '#shared/content';
import { fontTables } from '#shared/content/files/fonts';
import type { Cutout } from '#shared/kernel';
import { askWorker, waitFor } from '#electron/threads/wait-for';

/** A picture to decode, or with `outlines` to cut out. */
export interface PictureTask {
  bytes: Uint8Array;
  outlines?: Cutout['outlines'];
}

/** For each picture its new bytes, or why there are none. */
export type PictureReply = (Uint8Array | 'plain' | 'damaged')[];

/**
 * Each picture, by its hash, as an upright sRGB PNG or JPEG, which screen, PDF and PNG all take.
 * One that is so already keeps its bytes, as a sound font does. A file that is damaged is null.
 */
export function decodePictures(files: readonly Picture[]): Map<string, Picture | null> {
  const pictures = files.filter(isPicture);
  const tasks = pictures.map(({ bytes }): PictureTask => ({ bytes }));
  const reply = pictures.length > 0 ? waitFor<PictureReply>('picture', tasks) : [];
  return new Map(
    files.map((file) => {
      if (!isPicture(file)) return [file.hash, fontTables(file.bytes) && file];
      const result = reply.shift()!;
      const plain = result === 'plain' ? file : result === 'damaged' ? null : readPicture(result);
      return [file.hash, plain];
    }),
  );
}

/** A JPEG that is black outside the outlines. Null if the picture cannot be decoded. */
export async function cutOut(task: Required<PictureTask>): Promise<Buffer | null> {
  const [result] = await askWorker<PictureReply>('picture', [task]);
  return result instanceof Uint8Array ? Buffer.from(result) : null;
}

/** Content that names the decoded pictures in place of those that came in. */
export function withDecoded<Data>(data: Data, decoded: ReadonlyMap<string, Picture | null>): Data {
  const renamed = (hash: string): string => decoded.get(hash)?.hash ?? hash;
  return JSON.parse(JSON.stringify(data).replace(/[0-9a-f]{64}(?=")/g, renamed)) as Data;
}

/** A pack with an error in each file that shows a damaged picture. */
export function withPicturesChecked<Pack extends PackContents>(pack: Pack): Pack {
  const decoded = decodePictures(pack.pictures);
  const names = new Map(
    pack.pictures.flatMap((each) =>
      'reference' in each ? [[each.hash, `${each.reference}`]] : [],
    ),
  );
  const readings = pack.readings.map((reading) => {
    const errors = picturesUsedBy(reading.kept)
      .filter((hash) => decoded.get(hash) === null)
      .map((hash) =>
        fileError(reading.file, describeDamaged(reading.draft, hash, names.get(hash))),
      );
    return errors.length > 0 ? { ...reading, problems: [...reading.problems, ...errors] } : reading;
  });
  return { ...pack, readings };
}
