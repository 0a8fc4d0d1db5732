import { isPicture, pictureTypeOf, readAttachment, readPicture } from '#shared/content';
import type { TransferredFile } from '#shared/protocol';
import { fontName } from '#electron/print/fonts';
import { decodePictures } from '#electron/print/plain-pictures';
import type { Service, ServiceContext } from './service';
import { bytesOf } from './transfer';
import { UserError } from './user-error';

function refuse({ name }: TransferredFile, fault: string): never {
  throw new UserError(`“${name}” is ${fault}.`);
}

/** The user's pictures and fonts, which content names by their hashes. */
export function pictureService({ storage }: ServiceContext): Service<'pictures' | 'fonts'> {
  function addPictures(files: TransferredFile[]): string[] {
    const pictures = files.map(
      (file) => readPicture(bytesOf(file)) ?? refuse(file, 'not a PNG, JPEG or WebP picture'),
    );
    const decoded = decodePictures(pictures);
    return files
      .map((file, at) => ({
        file,
        plain: decoded.get(pictures[at]!.hash) ?? refuse(file, 'damaged, cut short or too large'),
      }))
      .map(({ file, plain }) => storage.pictures.put(plain.bytes, file.name));
  }

  return {
    'pictures.add': (file) => ({ hash: addPictures([file])[0]! }),
    'pictures.import': ({ files }) => ({ hashes: addPictures(files) }),

    'pictures.get'({ hash }) {
      const bytes = storage.pictures.get(hash);
      const type = bytes && pictureTypeOf(bytes);
      return type && { mediaType: `image/${type}`, base64: bytes.toString('base64') };
    },

    'fonts.add'(file) {
      const font = readAttachment(bytesOf(file));
      if (!font || isPicture(font)) refuse(file, 'not a TrueType or OpenType font (.ttf or .otf)');
      if (fontName(font.bytes) === null) refuse(file, 'damaged or cut short');
      return { hash: storage.pictures.put(font.bytes, file.name) };
    },

    'fonts.get'({ hash }) {
      const bytes = storage.pictures.get(hash);
      const name = bytes && fontName(bytes);
      return name === null ? null : { name };
    },
  };
}
