import { counted } from '#shared/kernel/words';
import type { ImportResult, FileDiagnostic } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt, currentRoute, navigate, toast } from '#renderer/ui';

export interface ImportReport {
  file: string;
  imported: boolean;
  problems: FileDiagnostic[];
}

let reports = $state.raw<ImportReport[]>([]);

/** The files of the latest import that had something wrong with them. */
export function importReports(): ImportReport[] {
  return reports;
}

export function dismissImportReports(): void {
  reports = [];
}

function announce({ heroes, matches }: ImportResult): void {
  const names = [...heroes.map(({ build }) => build.name), ...matches.map(({ name }) => name)];
  const what = names.length === 1 ? `“${names[0]}”` : counted(names.length, 'hero', 'heroes');
  toast(`Imported ${what}.`, 'success');
  // Someone in the middle of a game or a choice is not pulled away from it.
  if (['home', 'heroes', 'saves', 'campaigns'].includes(currentRoute().screen)) {
    const shelf = matches[0]?.game === 'campaign' ? 'campaigns' : 'saves';
    navigate({ screen: matches.length > 0 ? shelf : 'heroes' });
  }
}

export async function importFiles(files: File[]): Promise<void> {
  const found: ImportReport[] = [];
  for (const file of files) {
    const result = await attempt(`import “${file.name}”`, async () =>
      host.call('files.import', await host.readFile(file)),
    );
    if (!result) continue;
    const imported = result.heroes.length + result.matches.length > 0;
    if (imported) announce(result);
    if (result.problems.length > 0) {
      found.push({ file: file.name, imported, problems: result.problems });
    } else if (!imported) toast(`“${file.name}” holds no heroes and no saved game.`, 'warning');
  }
  reports = found;
}
