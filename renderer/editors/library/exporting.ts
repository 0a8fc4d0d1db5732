import type { ItemKey } from '../../../shared/editing';
import { host } from '../../transport';
import { toast } from '../../ui';
import { GAME } from './creating';

/** Resolves to false if the user cancels. */
export async function exportPack(keys: ItemKey[], form: 'zip' | 'folder'): Promise<boolean> {
  const files = await host.call('library.export', { game: GAME, keys, form });
  const done = await (form === 'zip' && files[0]
    ? host.saveFile(files[0])
    : host.saveFolder(files));
  if (done) toast('The pack was exported.', 'success');
  return done;
}
