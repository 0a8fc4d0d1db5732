import type { ItemRef } from '#shared/content/editing';
import type { ProjectStatus } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import { followChanges } from '#renderer/ui/changes';

/** How the project folder stands, or one item in it. Create it during component initialisation. */
export class LinkedFolder {
  /** Null if none is linked. */
  status = $state.raw<ProjectStatus | null>(null);

  constructor(item?: ItemRef) {
    const read = async (): Promise<void> => {
      this.status = await host.call('project.get', { item });
    };
    void attempt('read the project folder', read);
    $effect(() => followChanges('project', read));
  }
}

/** The most pressing thing that the user has to know, as a sentence. Null if all is well. */
export function troubleOf({
  isMissing,
  failure,
  problems,
  conflicts,
  waiting,
}: ProjectStatus): string | null {
  const [error] = problems.filter(({ severity }) => severity === 'error');
  const [[conflict], [unwritten]] = [conflicts, waiting];
  if (isMissing) return 'The project folder is missing or empty. Your library is unchanged.';
  if (failure) return `The project folder cannot be used just now: ${failure}`;
  if (conflict)
    return `${conflict.name} changed both here and in ${conflict.file}. Choose which to keep.`;
  if (error) {
    const sentence = error.message.replace(/[^.?]$/, '$&.');
    return `${error.file}, line ${error.line}: ${sentence} The last good version stays in play.`;
  }
  return unwritten ? `A save has not reached ${unwritten.file}: ${unwritten.reason}.` : null;
}
