import { adventure } from './adventure/definition';
import { battle } from './battle/definition';
import { companion } from './companion/definition';
import type { GameDefinition } from './definition';
import { kingdoms } from './kingdoms/definition';

/** Every game, in the order of the menu. */
export const GAMES: readonly GameDefinition[] = [battle, kingdoms, adventure, companion];

type PartName = 'rules' | 'content' | 'simulation' | 'print';
type Part<Name extends PartName> = Awaited<ReturnType<NonNullable<GameDefinition[Name]>>>;

/** The ids of the games that offer a part. Loads nothing. */
export function gamesWith(name: PartName): string[] {
  return GAMES.filter((game) => game[name]).map(({ id }) => id);
}

/** Loads one part of one game. Undefined if there is no such game, or it lacks the part. */
export async function loadPart<Name extends PartName>(
  game: string,
  name: Name,
): Promise<Part<Name> | undefined> {
  return (await GAMES.find(({ id }) => id === game)?.[name]?.()) as Part<Name> | undefined;
}

const SIMULATED = GAMES.flatMap(({ id: owner, simulation, otherSimulations }) =>
  Object.entries({ ...(simulation && { [owner]: simulation }), ...otherSimulations }).map(
    ([id, load]) => ({ id, owner, load }),
  ),
);

/** The ids of all that can be simulated. */
export const SIMULATIONS = SIMULATED.map(({ id }) => id);

/** `owner` is the game whose content it plays. */
export async function loadSimulation(
  id: string,
): Promise<{ spec: Part<'simulation'>; owner: string } | undefined> {
  const found = SIMULATED.find((one) => one.id === id);
  return found && { spec: await found.load(), owner: found.owner };
}

/** Loads a part of every game that offers it. */
export function loadParts<Name extends PartName>(name: Name): Promise<Part<Name>[]> {
  return Promise.all(GAMES.flatMap((game) => game[name]?.() ?? [])) as Promise<Part<Name>[]>;
}
