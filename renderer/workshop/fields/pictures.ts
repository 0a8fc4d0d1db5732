import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';

/** For a file picker's `accept`. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** Stores a picture and resolves to its hash. If it cannot, the user is told why. */
export function addPicture(file: File): Promise<string | undefined> {
  return attempt('use that picture', async () => {
    const { hash } = await host.call('pictures.add', await host.readFile(file));
    return hash;
  });
}
