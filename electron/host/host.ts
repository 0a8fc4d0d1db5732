import { requestSchemas, type Method, type Notice, type Reply } from '../../shared/protocol';
import { PrintShop } from '../print/print-shop';
import { explainFailure, type Storage } from '../storage';
import { campaignService } from './campaign-service';
import { Campaigns } from './campaigns';
import { contentService } from './content-service';
import { heroService } from './hero-service';
import { importService } from './import-service';
import { Library, type BaseContent } from './library';
import { libraryService } from './library-service';
import { LiveMatches } from './live-matches';
import { matchService } from './match-service';
import { printService } from './print-service';
import type { Service, ServiceContext } from './service';
import { settingsService } from './settings-service';
import { simulationService } from './simulation-service';
import { Simulations } from './simulations';
import { checked, UserError } from './user-error';

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(requestSchemas, method);
}

/** The one authority. Windows and sockets hand it their messages unchecked. */
export class Host {
  private readonly listeners = new Set<(notice: Notice) => void>();
  private readonly simulations = new Simulations();
  private readonly printShop = new PrintShop();
  private readonly handlers: Service;

  constructor(
    readonly storage: Storage,
    base: BaseContent,
  ) {
    const library = new Library(storage, base);
    const context: ServiceContext = { storage, library, notify: (notice) => this.notify(notice) };
    const live = new LiveMatches(storage);
    const campaigns = new Campaigns(context, live);
    this.handlers = {
      ...settingsService(context),
      ...contentService(context),
      ...libraryService(context),
      ...matchService(context, live, campaigns),
      ...campaignService(context, campaigns),
      ...heroService(context),
      ...importService(context, campaigns),
      ...simulationService(context, this.simulations),
      ...printService(context, this.printShop),
    };
  }

  /** Never throws: whatever goes wrong becomes a message for the user. */
  call(method: unknown, params: unknown): Reply {
    try {
      if (!isMethod(method)) {
        throw new UserError(
          'This version of Beadwheel does not know that request. Reload the page.',
        );
      }
      const handler = this.handlers[method] as (params: unknown) => unknown;
      const request = checked<unknown>(requestSchemas[method], params, 'The request');
      return { ok: true, value: handler(request) };
    } catch (error) {
      return { ok: false, message: this.explain(error) };
    }
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  close(): void {
    this.simulations.close();
    this.printShop.close();
    this.storage.close();
  }

  private notify(notice: Notice): void {
    for (const listener of this.listeners) {
      try {
        listener(notice);
      } catch (error) {
        // The change is stored already, so one broken client must not make it look refused.
        console.error(error);
      }
    }
  }

  private explain(error: unknown): string {
    if (error instanceof UserError) return error.message;
    const explanation = explainFailure(error, this.storage.folder);
    if (explanation) return explanation;
    console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    return `Beadwheel ran into a fault of its own. Your saves are safe. The cause: ${cause}`;
  }
}
