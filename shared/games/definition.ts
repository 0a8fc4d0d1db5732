import type { ContentModel } from '#shared/content/editing/model';
import type { GameModule } from '#shared/kernel';
import type { PrintSpec } from '#shared/print/spec';
import type { SimulationSpec } from '#shared/simulation/spec';

/** An entry that a game adds to the application's menu. The game's UI handles the command. */
export interface MenuEntry {
  menu: 'file' | 'view';
  /** `new-GAME` opens the game's start screen. */
  command: string;
  /** `&` marks the access key. */
  label: string;
  accelerator?: string;
}

/**
 * Everything that the platform needs from a game. Each part is loaded with `import()`, so
 * importing the catalog loads no game's code.
 */
export interface GameDefinition {
  id: string;
  menu: MenuEntry[];
  /** One module for each kind of match. The first has the game's id. */
  rules(): Promise<GameModule[]>;
  /** The kinds of content, their checks, and the importers. */
  content(): Promise<ContentModel>;
  simulation?(): Promise<SimulationSpec>;
  /** For the command line: simulations of its other kinds of match, by the id of their rules. */
  otherSimulations?: Record<string, () => Promise<SimulationSpec>>;
  print?(): Promise<PrintSpec>;
}
