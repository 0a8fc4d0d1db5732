import { battleModel } from './battle/model';
import type { ContentModel } from './model';

const MODELS: readonly ContentModel[] = [battleModel];

export function findModel(game: string): ContentModel | undefined {
  return MODELS.find((model) => model.game === game);
}
