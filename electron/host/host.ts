import { hash } from 'node:crypto';
import type { z } from 'zod';
import { messageOf } from '#shared/kernel';
import { GUEST_MESSAGE, requestSchemas, type Notice, type Reply } from '#shared/protocol';
import { PrintQueue } from '#electron/print/print-queue';
import { GAME_SERVICES } from '#electron/games/catalog';
import { explainFailure, type Storage } from '#electron/storage';
import { backupService } from './backup-service';
import { models } from './catalog';
import { followService } from './follow-service';
import { historyService } from './history-service';
import { importService } from './import-service';
import { Library, type BaseContent } from './library';
import { libraryService } from './library-service';
import { LiveMatches } from './live-matches';
import { matchService } from './match-service';
import { pictureService } from './picture-service';
import { printService } from './print-service';
import { Project } from './project/project';
import { resultService } from './result-service';
import { MatchRunner } from './match-runner';
import type { HostExtension, Service, ServiceContext } from './service';
import { settingsService } from './settings-service';
import { simulationService } from './simulation-service';
import { Simulations } from './simulations';
import type { Caller } from './tables/admission';
import { guestService, type GuestService } from './guest-service';
import { tableService, type GuestServer } from './tables/table-service';
import { Tables } from './tables/tables';
import { checked, UserError } from './user-error';

const UNKNOWN_MESSAGE = 'This version of Beadwheel does not know that request. Reload the page.';

/** Methods whose time grows with the library, a match or the saves. */
const LONG_METHODS =
  /^(library\.(add|apply|export|(\w+\.)?list)|content\.(get|follow)|history\.[\w.]+|files\.import|matches\.(copy|export)|backups\.(export|restore))$/;

/** Unused pictures are cleared once a run: when start-up is over, or else at the end. */
const SWEEP_AFTER_MS = 10_000;

const NO_GUEST_SERVER: GuestServer = {
  reach: () => ({ url: null, address: null, choices: [], failure: null }),
};

/** One connection of a guest. Its calls never reject. */
export interface GuestConnection {
  call(method: string, params: unknown): Promise<Reply>;
  close(): void;
}

/** The single source of truth. Windows and sockets hand it their messages unchecked. */
export class Host {
  /** The server that lets guests in, once there is one. */
  guestServer = NO_GUEST_SERVER;
  readonly project: Project;
  private sweep: NodeJS.Timeout | null;
  private readonly listeners = new Set<(notice: Notice) => void>();
  private readonly simulations = new Simulations();
  private readonly printQueue = new PrintQueue();
  private readonly library: Library;
  private readonly live: LiveMatches;
  private readonly tables: Tables;
  private readonly runner: MatchRunner;
  private readonly requests: Record<string, z.ZodType> = { ...requestSchemas };
  private readonly handlers: Partial<Service>;
  private readonly guestHandlers: GuestService;

  constructor(
    readonly storage: Storage,
    base: BaseContent,
  ) {
    const library = (this.library = new Library(storage, base));
    const extensions: HostExtension[] = [];
    const context: ServiceContext = {
      storage,
      library,
      extensions,
      notify: (notice) => this.notify(notice),
      reset: () => this.reset(),
    };
    const live = (this.live = new LiveMatches(storage));
    const tables = (this.tables = new Tables(context, live));
    const runner = (this.runner = new MatchRunner(context, live, tables));
    this.project = new Project(context);
    this.sweep = setTimeout(() => this.dropUnusedPictures(), SWEEP_AFTER_MS).unref();
    const handlers = {
      ...settingsService(context),
      'content.get'({ game }: { game: string }) {
        const { content } = library.today(game);
        return { hash: hash('sha1', JSON.stringify(content)), content };
      },
      ...followService(context),
      ...libraryService(context),
      ...pictureService(context),
      ...historyService(context),
      ...resultService(context),
      ...this.project.service,
      ...matchService(context, { live, tables, runner }),
      ...tableService(context, live, tables, { reach: () => this.guestServer.reach() }),
      ...backupService(context),
      ...importService(context),
      ...simulationService(context, this.simulations),
      ...printService(context, this.printQueue),
    };
    this.handlers = handlers;
    this.guestHandlers = guestService(context, { live, tables, runner, owner: handlers });
    for (const services of GAME_SERVICES) {
      const extension = services.extendHost?.(context, live, tables);
      if (!extension) continue;
      extensions.push(extension);
      Object.assign(this.requests, extension.requests);
      Object.assign(this.handlers, extension.handlers);
    }
  }

  /** Never throws: whatever goes wrong becomes a message for the user. */
  call(method: unknown, params: unknown): Reply {
    try {
      const work = (): unknown => this.dispatch(this.handlers, { method, params }, UNKNOWN_MESSAGE);
      const isLong = typeof method === 'string' && LONG_METHODS.test(method);
      return { ok: true, value: isLong ? this.whileBusy(work) : work() };
    } catch (error) {
      return { ok: false, message: this.explain(error) };
    }
  }

  /** Checks each library now, so that the first screen to need it does not have to wait. */
  checkLibraries(): void {
    for (const { game } of models) {
      if (this.storage.items.list(game).length > 0) this.call('library.list', { game });
    }
  }

  /** Runs work that blocks the host, and tells guests to wait until it is done. */
  whileBusy<Result>(work: () => Result): Result {
    return this.tables.whileBusy(work);
  }

  /** A guest gets notices about its own table only, never the owner's notices. */
  connectGuest(caller: Caller, listener: (notice: Notice) => void): GuestConnection {
    return {
      close: this.tables.connect(caller.device, listener),
      call: async (method, params) => {
        try {
          const request = { method, params, caller };
          return {
            ok: true,
            value: await this.dispatch(this.guestHandlers, request, GUEST_MESSAGE),
          };
        } catch (error) {
          if (error instanceof UserError) return { ok: false, message: error.message };
          // The cause may name the owner's files, or quote a secret.
          console.error(error);
          return { ok: false, message: 'The host could not do that. All earlier play is saved.' };
        }
      },
    };
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Drops all cached state, after the saves were replaced. */
  reset(): void {
    this.library.forget();
    this.project.reset();
    this.live.forgetAll();
    this.tables.reset();
    this.notify({ type: 'restored' });
  }

  close(): void {
    this.project.close();
    this.dropUnusedPictures();
    this.runner.close();
    this.tables.close();
    this.simulations.close();
    this.printQueue.close();
    this.storage.close();
  }

  /** Tells the owner's devices. */
  notify(notice: Notice): void {
    for (const listener of this.listeners) {
      try {
        listener(notice);
      } catch (error) {
        // The change is stored already, so one broken client must not make it look refused.
        console.error(error);
      }
    }
  }

  private dropUnusedPictures(): void {
    if (!this.sweep) return;
    clearTimeout(this.sweep);
    this.sweep = null;
    try {
      this.storage.pictures.dropUnused();
    } catch (error) {
      // They only take up room, and the next run tries again.
      console.error(error);
    }
  }

  /** Runs a handler on validated parameters. A method without one is refused with `missing`. */
  private dispatch(
    handlers: object,
    { method, params, caller }: { method: unknown; params: unknown; caller?: Caller },
    missing: string,
  ): unknown {
    if (typeof method !== 'string' || !Object.hasOwn(handlers, method))
      throw new UserError(missing);
    const handler = Reflect.get(handlers, method) as (params: unknown, caller?: Caller) => unknown;
    return handler(checked(this.requests[method]!, params, 'The request'), caller);
  }

  private explain(error: unknown): string {
    if (error instanceof UserError) return error.message;
    const explanation = explainFailure(error, this.storage.folder);
    if (explanation) return explanation;
    console.error(error);
    const cause = messageOf(error);
    return `Beadwheel ran into a fault of its own. Your saves are safe. The cause: ${cause}`;
  }
}
