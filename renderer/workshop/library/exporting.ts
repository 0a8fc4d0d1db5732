import type { ItemKey } from '#shared/content/editing';
import { host } from '#renderer/transport';
import { toast } from '#renderer/ui';

/** Resolves to false if the user cancels. */
export async function exportPack(
  game: string,
  keys: ItemKey[],
  form: 'zip' | 'folder',
): Promise<boolean> {
  const files = await host.call('library.export', { game, keys, form });
  const done = await (form === 'zip' && files[0]
    ? host.saveFile(files[0])
    : host.saveFolder(files));
  if (done) toast('The pack was exported.', 'success');
  return done;
}
