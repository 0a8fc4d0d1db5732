import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';

export async function exportMatch(id: string, noun: string): Promise<void> {
  await attempt(`export the ${noun}`, async () => {
    const file = await host.call('matches.export', { id });
    if (await host.saveFile(file)) toast(`The ${noun} was exported.`, 'success');
  });
}
