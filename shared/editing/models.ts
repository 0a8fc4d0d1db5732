import { adventureModel } from './adventure/model';
import { battleModel } from './battle/model';
import { companionModel } from './companion/model';
import { kingdomsModel } from './kingdoms/model';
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
