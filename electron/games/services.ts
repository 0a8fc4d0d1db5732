import type { Command } from 'commander';
import type { LiveMatches } from '#electron/host/live-matches';
import type { HostExtension, ServiceContext } from '#electron/host/service';
import type { Tables } from '#electron/host/tables/tables';

/** What a game adds to the host and the command line. Most games need neither. */
export interface GameServices {
  extendHost?(context: ServiceContext, live: LiveMatches, tables: Tables): HostExtension;
  registerCommands?(program: Command): void;
}
