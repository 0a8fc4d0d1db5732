import { join } from 'node:path';
import { type ContentModel } from '#shared/content/editing';
import {
  assembleContent,
  failedReading,
  favouring,
  formatDiagnostic,
  hasErrors,
  mergedPacks,
  readPackContents,
  type Assembly,
  type PackContents,
  type Picture,
} from '#shared/content';
import type { FileDiagnostic } from '#shared/protocol';
import { withPicturesChecked } from '#electron/print/plain-pictures';
import { findModel, models } from './catalog';
import { findFileOnDisk, isFolder, loadPack } from './content-files';
import { compiledOr, type Shipped } from './shipped';
import { UserError } from './user-error';

interface ContentSources {
  /** The `data` folder that ships with the app. */
  dataDir: string;
  /** Files, folders or zips, of any game. Each may replace what came before it, id by id. */
  packs: readonly string[];
  /** Adds to the shipped content, before any pack is laid over it. */
  extend?: <Content>(model: ContentModel<Content>, shipped: Content) => Content;
  /** Gets the files that could be any game's. */
  game?: string;
  /** Accepts exported matches, and other files that are not content, as packs. */
  takesAll?: boolean;
}

/** Every game's content. A game's files are read when it is first asked for. */
export class ContentStore {
  readonly packs: (PackContents & { files: number })[] = [];
  /** The packs' pictures. */
  readonly pictures: Picture[];
  /** The packs' errors and warnings. */
  readonly problems: FileDiagnostic[];
  private readonly bases = new Map<ContentModel, unknown>();
  private readonly shippedPictures = new Map<ContentModel, Picture[]>();
  private readonly assemblies = new Map<ContentModel, Assembly<unknown>>();

  constructor(private readonly sources: ContentSources) {
    const options = {
      formats: favouring(models, sources.game),
      contentOf: (game: string) => this.readSoFar(game),
      takesAll: sources.takesAll,
    };
    for (const path of sources.packs)
      this.packs.push(withPicturesChecked(readPackAt(path, options)));
    this.pictures = this.packs.flatMap(({ pictures }) => pictures);
    for (const model of models) {
      const own = this.packs.map(({ readings }) =>
        readings.filter(({ game }) => game === model.game),
      );
      if (own.flat().length > 0)
        this.assemblies.set(model, assembleContent(model, own, this.base(model)));
    }
    const readings = this.packs.flatMap((pack) => pack.readings);
    const order = readings.map(({ file }) => file);
    this.problems = [
      ...readings.flatMap(({ game, problems }) => (game === null ? problems : [])),
      ...[...this.assemblies.values()].flatMap(({ problems }) => problems),
    ].sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file));
  }

  /** The shipped content, extended, without the packs. */
  base<Content>(model: ContentModel<Content>): Content {
    if (!this.bases.has(model)) {
      const { dataDir, extend } = this.sources;
      const { content, pictures } = shippedWith(model, dataDir);
      this.shippedPictures.set(model, pictures);
      this.bases.set(model, extend ? extend(model, content) : content);
    }
    return this.bases.get(model) as Content;
  }

  picturesShippedWith(model: ContentModel): Picture[] {
    this.base(model);
    return this.shippedPictures.get(model) ?? [];
  }

  /** With the packs, and with stand-ins for whatever is faulty in them. */
  assembled<Content>(model: ContentModel<Content>): Content {
    return (this.assemblies.get(model)?.content as Content | undefined) ?? this.base(model);
  }

  /** With an error in any pack this is the base alone. */
  withPacks<Content>(model: ContentModel<Content>): Content {
    return hasErrors(this.problems) ? this.base(model) : this.assembled(model);
  }

  /** What a pack may build on: the base, and the packs before it. */
  private readSoFar(game: string): unknown {
    const model = findModel(game)!;
    const readings = this.packs.flatMap((pack) => pack.readings);
    const drafts = readings.flatMap((reading) => (reading.game === game && reading.draft) || []);
    return mergedPacks(model, [this.base(model), ...drafts]);
  }
}

export function shippedWith<Content>(
  model: ContentModel<Content>,
  dataDir: string,
): Shipped<Content> {
  return compiledOr(model, dataDir, () => loadShipped(model, dataDir));
}

/** Reads `data/GAME`. Throws at any error, so only warnings are returned. */
export function loadShipped<Content>(
  model: ContentModel<Content>,
  dataDir: string,
): Assembly<Content> & { pictures: Picture[] } {
  const { readings, pictures } = readPackAt(join(dataDir, model.game), {
    formats: [model],
    contentOf: () => ({}),
  });
  const unread = readings.flatMap(({ draft, problems }) => (draft ? [] : problems));
  const assembly = hasErrors(unread) ? null : assembleContent(model, [readings]);
  if (assembly && !hasErrors(assembly.problems)) return { ...assembly, pictures };
  const causes = (assembly?.problems ?? unread).map(formatDiagnostic);
  throw new UserError([`The content in ${dataDir} has problems.`, ...causes].join('\n'));
}

/** A designer's folder may also hold files that are not content, such as exported matches. */
function readPackAt(
  path: string,
  options: Parameters<typeof readPackContents>[1],
): PackContents & { files: number } {
  const { files, problems } = loadPack(path);
  const contents = readPackContents(files, {
    ...options,
    isFolder: isFolder(path),
    findFile: findFileOnDisk,
  });
  const unread = problems.map((problem) => ({
    ...failedReading<never>(problem.file, [problem]),
    game: null,
  }));
  return {
    ...contents,
    readings: [...unread, ...contents.readings],
    files: files.length + unread.length,
  };
}
