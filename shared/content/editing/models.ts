import { adventureModel } from '#shared/games/adventure/editing/model';
import { battleModel } from '#shared/games/battle/editing/model';
import { companionModel } from '#shared/games/companion/editing/model';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import type { ContentModel } from './model';

export const MODELS: readonly ContentModel[] = [
  battleModel,
  companionModel,
  kingdomsModel,
  adventureModel,
];

export function findModel(game: string): ContentModel | undefined {
  return MODELS.find((model) => model.game === game);
}

/** Every game's, with this one first: it gets the files that could be anyone's. */
export function modelsFavouring(game: string | undefined): ContentModel[] {
  return MODELS.toSorted((a, b) => Number(b.game === game) - Number(a.game === game));
}
