import { host } from '../transport';
import { attempt, toast } from '../ui';

export async function exportMatch(id: string, noun: string): Promise<void> {
  await attempt(`export the ${noun}`, async () => {
    const file = await host.call('matches.export', { id });
    if (await host.saveFile(file)) toast(`The ${noun} was exported.`, 'success');
  });
}
