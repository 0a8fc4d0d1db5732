import type { ImportResult, FileDiagnostic } from '#shared/protocol';
import { GAME_UIS, isListScreen } from '#renderer/games/catalog';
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

/** Says what was imported, and shows its list. Returns false if nothing was imported. */
function announce(result: ImportResult): boolean {
  const [match] = result.matches;
  const [described] = GAME_UIS.flatMap((ui) => ui.describeImport?.(result) ?? []);
  if (!described && !match) return false;
  toast(`Imported ${described?.what ?? `“${match?.name}”`}.`, 'success');
  if (isListScreen(currentRoute())) navigate(described?.route ?? { screen: 'saves' });
  return true;
}

export async function importFiles(files: File[]): Promise<void> {
  const found: ImportReport[] = [];
  for (const file of files) {
    const result = await attempt(`import “${file.name}”`, async () =>
      host.call('files.import', await host.readFile(file)),
    );
    if (!result) continue;
    const imported = announce(result);
    if (result.problems.length > 0) {
      found.push({ file: file.name, imported, problems: result.problems });
    } else if (!imported) toast(`“${file.name}” holds no heroes and no saved game.`, 'warning');
  }
  reports = found;
}
